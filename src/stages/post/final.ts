import { withComparison } from "../../candidates/compare.ts";
import { InputError } from "../../contract/errors.ts";
import { criticModeIn } from "../../contract/marker.ts";
import type { Plan } from "../../contract/plan.ts";
import type { Review } from "../../contract/review.ts";
import type { Testing } from "../../contract/testing.ts";
import type { ArtifactRef, Ticket } from "../../contract/ticket.ts";
import type { ThreadJudge } from "../../threads/judge.ts";
import { loadBundle, saveBundle } from "../bundle.ts";
import { type Needs, outputsOf, proposalsSoFar } from "../contest/rounds.ts";
import type { Job } from "../job.ts";
import { planInJob } from "../job-plan.ts";
import { fetchSides } from "../pull-request.ts";
import { withResults } from "../testing/results.ts";

/**
 * The results of the tests and of the other fixes come after the critic's plan. Then the same review is planned again
 * with them, and saved with them for the commands that go on from it.
 */
export async function finalPlan(
  job: Job,
  ticket: Ticket,
  saved: ArtifactRef,
  needs: Needs,
): Promise<{ review: Review; plan: Plan; testing: Testing | undefined; saved: ArtifactRef }> {
  const bundle = await loadBundle(job, saved);
  if (!bundle.result) throw new InputError("Nothing was posted, because the critic's job left no plan.");
  const { review: checked, plan: early } = bundle.result;
  const proposals = await proposalsSoFar(job, needs);
  if (!bundle.testing || !(bundle.testing.awaited || proposals))
    return { ...bundle.result, testing: bundle.testing, saved };

  const held = ticket.resume?.tests;
  const testing = await withResults(
    job,
    bundle.testing,
    held ? { result: JSON.stringify(held) } : (outputsOf(needs, "test") ?? {}),
  );
  const review = proposals ? withComparison(checked, testing.gate, proposals) : checked;
  const mode = criticModeIn(early.summary);
  const git = fetchSides(job.github, ticket.cloneUrl, ticket.session);
  const plan = await planInJob(job, ticket, { review, testing, mode, git, judge: judgeBehind(early) });
  return {
    review,
    plan,
    testing,
    saved: await saveBundle(job, { ...bundle, testing, result: { review, plan } }, "tested-review"),
  };
}

/** This job has no model, and needs none: the earlier plan shows where one said yes. */
const judgeBehind = ({ placements, fixes }: Plan): ThreadJudge => ({
  covers: async ({ id }, finding) => placements.some((it) => it.judged && it.thread === id && it.id === finding.id),
  isFixed: async ({ id }) => fixes.some(({ thread }) => thread === id),
});
