import { withTrials } from "../../candidates/compare.ts";
import { Proposals, Trials } from "../../contract/candidates.ts";
import { messageOf } from "../../contract/errors.ts";
import { ArtifactRef } from "../../contract/ticket.ts";
import { parseValid } from "../../contract/validate.ts";
import { savePart } from "../bundle.ts";
import type { Job } from "../job.ts";
import { readSaved } from "../saved.ts";
import { readUntrusted } from "../testing/results.ts";

/** The results and outputs of earlier jobs, by the ids that review.yml gives them. */
export type Needs = Record<string, { result: string; outputs?: Record<string, string> | null }>;

/** Undefined for a job that was skipped. */
export function outputsOf(needs: Needs, id: string): Record<string, string> | undefined {
  const job = needs[id];
  return job && job.result !== "skipped" ? (job.outputs ?? {}) : undefined;
}

export const saveRound = (job: Job, round: number, part: "proposals" | "trials", data: object) =>
  savePart(job, `${part}-${round}`, part, data);

export const loadProposals = async (job: Job, ref: ArtifactRef) =>
  readSaved(await job.artifacts.load(ref), "proposals", Proposals);

const none: Proposals = { schemaVersion: 1, round: 1, answered: false, candidates: [], notes: [], usage: [] };

const noted = (proposals: Proposals, note: string) => ({ ...proposals, notes: [...proposals.notes, note] });

/** What the rounds have left so far, with their trials. A job that left nothing costs only its own part. */
export async function proposalsSoFar(job: Job, needs: Needs): Promise<Proposals | undefined> {
  let proposals: Proposals | undefined;
  for (const round of [1, 2]) {
    const [proposed, tried] = [outputsOf(needs, `propose-${round}`), outputsOf(needs, `trial-${round}`)];
    if (!proposed) break;
    try {
      if (!proposed.proposals) throw new Error(proposed.problem || "Its job failed or timed out.");
      proposals = await loadProposals(job, parseValid(ArtifactRef, proposed.proposals, "The job's output"));
    } catch (error) {
      job.warn(messageOf(error));
      const why = proposed.proposals ? "Its artifact is missing, altered or not valid." : messageOf(error);
      return noted(proposals ?? none, `Round ${round} proposed nothing. ${why}`);
    }
    if (!tried) continue;
    const trials = await readUntrusted(job, tried, "trials", Trials);
    proposals =
      typeof trials === "string"
        ? noted(proposals, `Round ${round} tested nothing. ${trials}`)
        : withTrials(proposals, trials);
  }
  return proposals;
}
