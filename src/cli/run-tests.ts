import { InputError } from "../contract/errors.ts";
import type { Review } from "../contract/review.ts";
import type { Session } from "../contract/session.ts";
import { choosePlatform } from "../gate/platform.ts";
import type { Git } from "../source/git.ts";
import { testLocally } from "../stages/test.ts";
import { progress } from "./output.ts";

/** What `--run-tests` adds to a review. A bad call is refused at once, before the review has cost anything. */
export function tester(session: Session, { git }: { git?: Git | undefined }) {
  if (!git) throw new InputError("--run-tests needs a git repository; it does not go with --before and --after.");
  choosePlatform(session.config, session.options.platform, []);
  return async (review: Review): Promise<Review> =>
    review.outcome === "invalidated" ? review : { ...review, gate: await testLocally(session, git, { progress }) };
}
