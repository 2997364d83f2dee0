import type { Finding } from "./finding.ts";
import type { Outcome, Review } from "./review.ts";

/** What the pull request introduces and nobody has waived. */
export const isOpen = (finding: Finding) => finding.classification === "new" && !finding.waived;

export const blocks = (finding: Finding) => isOpen(finding) && finding.severity === "blocking";

/** A Blocking finding is certain whatever else went wrong, so it outranks an incomplete review. */
export function outcomeOf(review: Pick<Review, "findings" | "reviewed" | "unreviewed" | "failures">): Outcome {
  if (review.findings.some(blocks)) return "changes-requested";
  if (review.failures.length > 0 || review.unreviewed.length > 0) return "incomplete";
  if (review.findings.some(isOpen)) return "comments";
  return review.reviewed.length > 0 ? "clean" : "not-reviewed";
}

/** A changed file that neither a rule nor a model has judged still needs a person. */
export const leavesFilesUnjudged = ({ unjudged }: Pick<Review, "unjudged">) => !!unjudged?.files.length;

export const exitStatus: Record<Outcome, number> = {
  clean: 0,
  comments: 0,
  "not-reviewed": 0,
  "changes-requested": 1,
  incomplete: 3,
  invalidated: 3,
};
