import { messageOf } from "../contract/errors.ts";
import type { CriticMode } from "../contract/marker.ts";
import type { Plan } from "../contract/plan.ts";
import type { Review } from "../contract/review.ts";
import { commitsOf } from "../contract/sides.ts";
import { emptyState } from "../contract/state-marker.ts";
import type { Testing } from "../contract/testing.ts";
import type { Ticket } from "../contract/ticket.ts";
import { readOurReviews, readThreads } from "../github/read-threads.ts";
import { testOptions } from "../plan/testing.ts";
import type { Git } from "../source/git.ts";
import type { ThreadJudge } from "../threads/judge.ts";
import { type Job, linksOf } from "./job.ts";
import { planPosting } from "./plan.ts";

interface Evidence {
  review: Review;
  testing: Testing | undefined;
  mode: CriticMode;
  git: Git;
  judge?: ThreadJudge | undefined;
}

/** Reads what stands on the pull request, and plans against it. */
export async function planInJob(job: Job, ticket: Ticket, evidence: Evidence): Promise<Plan> {
  const { number, session, resume, waivers, overrides } = ticket;
  const { review, testing, mode, git, judge } = evidence;
  const threads = await readThreads(job.github, number).catch((error) => {
    job.warn(`The threads could not be read: ${messageOf(error)}`);
    return "unreadable" as const;
  });
  const pastReviews = await readOurReviews(job.github, number);
  const options = {
    links: linksOf(job, commitsOf(session).head),
    critic: { mode, iteration: review.verdict?.iteration ?? 1 },
    apply: resume?.apply,
    judge,
    ...(testing && testOptions(testing, job.repositoryUrl)),
  };
  const state = { ...emptyState, waivers, overrides };
  return planPosting({ session, review, threads, pastReviews, state, git, options });
}
