import { withComparison, withTrials } from "../../candidates/compare.ts";
import { type Contest, isWorthAnotherRound } from "../../candidates/contest.ts";
import { hasCodeFix } from "../../candidates/yardstick.ts";
import type { Proposals } from "../../contract/candidates.ts";
import type { Review } from "../../contract/review.ts";
import { planTests, type RunOptions } from "../test.ts";
import { propose } from "./propose.ts";
import { tryCandidates } from "./trial.ts";

/** Both rounds in one process. */
export async function runContest(contest: Contest, progress?: RunOptions["progress"]): Promise<Review> {
  const { change, review, gate } = contest;
  if (!hasCodeFix(gate)) return review;
  const plan = planTests(change, gate.regressions);
  const round = async (earlier?: Proposals) => {
    progress?.("Asking for other fixes…");
    const proposals = await propose(contest, earlier);
    return withTrials(proposals, await tryCandidates(change, plan, proposals, progress));
  };
  const first = await round();
  return withComparison(review, gate, isWorthAnotherRound(contest, first) ? await round(first) : first);
}
