import { InputError } from "../contract/errors.ts";
import type { Review } from "../contract/review.ts";
import type { Session } from "../contract/session.ts";
import { openChange } from "../gate/change.ts";
import { choosePlatform } from "../gate/platform.ts";
import type { Models } from "../model/open.ts";
import { runContest } from "../stages/contest/contest.ts";
import type { OpenedPullRequest } from "../stages/pull-request.ts";
import { testLocally } from "../stages/test.ts";
import { pullRequestTester } from "../stages/testing/by-hand.ts";
import { progress } from "./output.ts";

/** What `--run-tests` adds to a review. A bad call is refused at once, before the review has cost anything. */
export async function tester(session: Session, source: Partial<OpenedPullRequest>, models: Models | undefined) {
  const { git, github, description, text } = source;
  if (!git) throw new InputError("--run-tests needs a git repository; it does not go with --before and --after.");
  choosePlatform(session.config, session.options.platform, []);
  const change = openChange(session, git);
  const remote = github && session.pullRequest && (await pullRequestTester(github, session.pullRequest.number, change));
  return async (untested: Review): Promise<Review> => {
    if (untested.outcome === "invalidated") return untested;
    const gate = await (remote ? remote(progress) : testLocally(session, git, { progress }));
    const review = { ...untested, gate };
    if (!models?.reviewer) return review;
    const judges = { author: models.reviewer, critic: models.critic };
    return runContest({ change, review, gate, ...judges, description, text }, progress);
  };
}
