import { InputError } from "../../contract/errors.ts";
import type { Session } from "../../contract/session.ts";
import { hasSameCommits } from "../../contract/sides.ts";
import type { State } from "../../contract/state.ts";
import type { ArtifactRef } from "../../contract/ticket.ts";
import { readRun, runOfArtifact } from "../../github/read-runs.ts";
import { type Bundle, loadBundle } from "../bundle.ts";
import type { Job } from "../job.ts";
import { hasTests } from "../testing/prepare.ts";

export interface SavedReview extends Bundle {
  ref: ArtifactRef;
  tests: ArtifactRef | undefined;
}

/** Only people with write access choose the workflow file that these events run. */
const trustedEvents = ["issue_comment", "workflow_dispatch"];

/** The review that the state names, unless it has expired, another workflow made it, or it is of another pull request. */
export async function savedReview(
  job: Job,
  number: number,
  { saved, tests: held }: State,
): Promise<SavedReview | undefined> {
  const { github } = job;
  if (!saved || (await runOfArtifact(github, saved.artifact)) !== saved.run) return undefined;
  const [maker, own] = [await readRun(github, saved.run), await readRun(github, job.run)];
  if (!maker || maker.workflow !== own?.workflow || !trustedEvents.includes(maker.event)) return undefined;
  const ref = { run: saved.run, artifact: saved.artifact, digest: saved.digest };
  const tests = held?.run === saved.run ? { run: held.run, artifact: held.artifact, digest: held.digest } : undefined;
  try {
    const bundle = await loadBundle(job, ref);
    return bundle.session.pullRequest?.number === number ? { ...bundle, ref, tests } : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    job.warn(error.message);
    return undefined;
  }
}

/** A review that may run no code would otherwise wipe out a FAILED gate of the very same commits. */
export async function earlierResults(job: Job, number: number, state: State, session: Session) {
  const saved = hasTests(session.config) ? await savedReview(job, number, state) : undefined;
  const { gate, platform } = saved?.testing ?? {};
  const hasRun = gate !== undefined && gate.tests.length + (gate.deep?.tests.length ?? 0) > 0;
  return saved && hasRun && platform === session.options.platform && hasSameCommits(saved.session, session)
    ? saved.ref
    : undefined;
}
