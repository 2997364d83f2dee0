import { InputError } from "../../contract/errors.ts";
import type { State } from "../../contract/state.ts";
import type { ArtifactRef } from "../../contract/ticket.ts";
import { readRun, runOfArtifact } from "../../github/read-runs.ts";
import { type Bundle, loadBundle } from "../bundle.ts";
import type { Job } from "../job.ts";

export interface SavedReview extends Bundle {
  ref: ArtifactRef;
}

/** Only people with write access choose the workflow file that these events run. */
const trustedEvents = ["issue_comment", "workflow_dispatch"];

/** The review that the state names, unless it has expired, another workflow made it, or it is of another pull request. */
export async function savedReview(job: Job, number: number, { saved }: State): Promise<SavedReview | undefined> {
  const { github } = job;
  if (!saved || (await runOfArtifact(github, saved.artifact)) !== saved.run) return undefined;
  const [maker, own] = [await readRun(github, saved.run), await readRun(github, job.run)];
  if (!maker || maker.workflow !== own?.workflow || !trustedEvents.includes(maker.event)) return undefined;
  const ref = { run: saved.run, artifact: saved.artifact, digest: saved.digest };
  try {
    const bundle = await loadBundle(job, ref);
    return bundle.session.pullRequest?.number === number ? { ...bundle, ref } : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    job.warn(error.message);
    return undefined;
  }
}
