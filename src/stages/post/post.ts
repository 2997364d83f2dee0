import { InputError } from "../../contract/errors.ts";
import { commitsOf } from "../../contract/sides.ts";
import { replaceState } from "../../contract/state-marker.ts";
import { leavesFailure } from "../../contract/test-record.ts";
import type { ArtifactRef, Ticket } from "../../contract/ticket.ts";
import { type Pull, readPull } from "../../github/read-pull.ts";
import { readOurReviews, readThreads } from "../../github/read-threads.ts";
import { setStatus } from "../../github/write-runs.ts";
import { recordOf } from "../../plan/testing.ts";
import { withNotes } from "../../report/notes.ts";
import type { Needs } from "../contest/rounds.ts";
import { type Job, runUrl } from "../job.ts";
import { ownsLock, summaryOf, writeSummary } from "../lock.ts";
import { endPending, mayBePending } from "../pending.ts";
import { finalPlan } from "./final.ts";
import { publish } from "./publish.ts";
import { reword } from "./reword.ts";
import { checkAuthority } from "./trust.ts";

/** Writes the critic job's plan, and returns the threads for the finish job to resolve. */
export async function post(job: Job, ticket: Ticket, source: ArtifactRef, needs: Needs): Promise<string[]> {
  const { github } = job;
  const { number } = ticket;
  const { head } = commitsOf(ticket.session);
  const { review, plan, testing, saved } = await finalPlan(job, ticket, source, needs);
  const threads = plan.replies.length + plan.resolve.length > 0 ? await readThreads(github, number) : [];
  const pastReviews = plan.dismiss.length > 0 ? await readOurReviews(github, number) : [];
  const addresses = [job.repositoryUrl, ...(job.ownFilesUrl ? [job.ownFilesUrl] : [])];
  checkAuthority(plan, ticket, { threads, pastReviews, addresses });

  const before = await lockedPull(job, number);
  if (!before.open) throw new InputError("The pull request was closed during the review, so nothing was posted.");
  if (before.head !== head && plan.outcome !== "invalidated") {
    throw new InputError(
      `The review is invalidated: the head moved to ${before.head.slice(0, 7)}. Nothing was posted.`,
    );
  }
  const { notes, resolve } = await publish(github, { number, head }, plan);
  notes.push(...(await reword(github, ticket, review, plan)));

  const pull = await lockedPull(job, number);
  const waiting = plan.held ? "approval" : undefined;
  // An invalidated review shows no result, so it clears none.
  const testsFailed =
    (plan.outcome === "invalidated" && ticket.testsFailed) || (testing && leavesFailure(recordOf(testing)));
  const last = summaryOf(pull).state;
  if (last.head && last.head !== head && mayBePending(last)) {
    await endPending(job, last.head, {
      state: "error",
      description: `Superseded by the review of ${head.slice(0, 7)}`,
    });
  }
  const state = {
    ...last,
    head,
    reviewedAt: new Date().toISOString(),
    saved,
    tests: undefined,
    testsFailed: testsFailed || undefined,
    waiting,
  };
  await writeSummary(github, pull, replaceState(withNotes(plan.summary, notes), state));
  // Last, so that a required check never passes before the review is there to read.
  await setStatus(github, head, plan.status, runUrl(job, job.run));
  return resolve;
}

async function lockedPull(job: Job, number: number): Promise<Pull> {
  const pull = await readPull(job.github, number);
  if (ownsLock(job, pull)) return pull;
  throw new InputError(
    "This attempt does not hold the lock, so it posts nothing. Comment `/review`, or re-run all jobs.",
  );
}
