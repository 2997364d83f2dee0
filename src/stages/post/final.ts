import { InputError } from "../../contract/errors.ts";
import { type CriticMode, reviewStateMarker } from "../../contract/marker.ts";
import type { Plan } from "../../contract/plan.ts";
import type { ArtifactRef, Ticket } from "../../contract/ticket.ts";
import type { ThreadJudge } from "../../threads/judge.ts";
import { loadBundle, saveBundle } from "../bundle.ts";
import type { Job } from "../job.ts";
import { planInJob } from "../job-plan.ts";
import { fetchSides } from "../pull-request.ts";
import { type TestOutputs, withResults } from "../testing/results.ts";

/**
 * The tests run beside the critic, so their results come after its plan. Then the same review is planned again with
 * them, and saved with them for the commands that go on from it.
 */
export async function finalPlan(
  job: Job,
  ticket: Ticket,
  saved: ArtifactRef,
  tests: TestOutputs,
): Promise<{ plan: Plan; saved: ArtifactRef }> {
  const bundle = await loadBundle(job, saved);
  if (!bundle.result) throw new InputError("Nothing was posted, because the critic's job left no plan.");
  const { review, plan: early } = bundle.result;
  if (!bundle.testing?.awaited) return { plan: early, saved };

  const held = ticket.resume?.tests;
  const testing = await withResults(job, bundle.testing, held ? { result: JSON.stringify(held) } : tests);
  const mode = (reviewStateMarker.read(early.summary)?.["critic-mode"] ?? "unavailable") as CriticMode;
  const git = fetchSides(job.github, ticket.cloneUrl, ticket.session);
  const plan = await planInJob(job, ticket, { review, testing, mode, git, judge: judgeBehind(early) });
  return { plan, saved: await saveBundle(job, { ...bundle, testing, result: { review, plan } }, "tested-review") };
}

/** This job has no model, and needs none: the earlier plan shows where one said yes. */
const judgeBehind = ({ placements, fixes }: Plan): ThreadJudge => ({
  covers: async ({ id }, finding) => placements.some((it) => it.judged && it.thread === id && it.id === finding.id),
  isFixed: async ({ id }) => fixes.some(({ thread }) => thread === id),
});
