import type { Proposals } from "../contract/candidates.ts";
import { defaultMaxAlternatives } from "../contract/defaults.ts";
import type { Gate } from "../contract/gate.ts";
import { blocks, isOpen } from "../contract/outcome.ts";
import type { Review } from "../contract/review.ts";
import type { PullText } from "../contract/rewording.ts";
import type { Change } from "../gate/change.ts";
import type { Model } from "../model/model.ts";
import { isAlternative, leavesRoom } from "./rank.ts";
import { canJudge } from "./yardstick.ts";

/** What both rounds go by. */
export interface Contest {
  change: Change;
  review: Review;
  gate: Gate;
  author: Model;
  critic: Model;
  /** The pull request and its issues, as a model may read them. */
  description?: (() => Promise<string>) | undefined;
  /** Without it, no title or description is recommended. */
  text?: (() => Promise<PullText>) | undefined;
}

export const findingsOn = ({ review, gate }: Contest) =>
  review.findings.filter((finding) => isOpen(finding) && gate.fixFiles.includes(finding.file));

/** How many alternatives the round may test. The first leaves half for the second. */
export function roomFor({ change, gate }: Contest, earlier: Proposals | undefined): number {
  const most = canJudge(gate) ? (change.session.config["max-alternatives"] ?? defaultMaxAlternatives) : 0;
  if (!earlier) return Math.ceil(most / 2);
  return most - earlier.candidates.filter(({ name, diff }) => diff && isAlternative(name)).length;
}

/** Whether a second round could still find a better fix. */
export const mayNeedAnotherRound = (contest: Contest, first: Proposals) =>
  first.answered &&
  first.candidates.length > 0 &&
  roomFor(contest, first) > 0 &&
  leavesRoom(first.candidates, contest.gate, findingsOn(contest).filter(blocks).length);

/** After the first round's trial. If that did not run there is nothing to learn from, and a second would not run either. */
export const isWorthAnotherRound = (contest: Contest, first: Proposals) =>
  first.candidates.every(({ rejected, trial }) => rejected || trial) && mayNeedAnotherRound(contest, first);
