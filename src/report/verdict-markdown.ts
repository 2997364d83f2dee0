import { count } from "../contract/count.ts";
import { isOpen } from "../contract/outcome.ts";
import type { Outcome, Review } from "../contract/review.ts";
import { caution } from "../markdown/sections.ts";
import { prose } from "../markdown/text.ts";
import { commitName } from "./links.ts";

const headlines: Record<Outcome, string> = {
  clean: "✅ Countersign: no new findings",
  comments: "💬 Countersign: comments, nothing blocks",
  "changes-requested": "🔴 Countersign: changes requested",
  "not-reviewed": "⚪ Countersign: nothing was reviewed",
  incomplete: "⚠️ Countersign: the review is incomplete",
  invalidated: "⚠️ Countersign: the review is invalidated",
};

export const headline = (outcome: Outcome) => `## ${headlines[outcome]}`;

/** Such as "2 Blocking, 1 Warning"; empty when nothing is open. */
export function tally({ findings }: Pick<Review, "findings">): string {
  const open = findings.filter(isOpen);
  const part = (severity: string, noun: string, plural?: string) => {
    const amount = open.filter((finding) => finding.severity === severity).length;
    return amount > 0 ? count(amount, noun, plural) : [];
  };
  return [part("blocking", "Blocking", "Blocking"), part("warning", "Warning"), part("suggestion", "Suggestion")]
    .flat()
    .join(", ");
}

/** What was found and what was covered, in one line. */
export function verdictLine(review: Review): string {
  const { outcome, head, reviewed, unreviewed, failures } = review;
  const at = head ? ` at ${commitName(head)}` : "";
  if (outcome === "invalidated") {
    const causes = review.notes.slice(0, 3).map((note) => prose(note, 300));
    return [`What was reviewed${at} is out of date, so no finding is shown.`, ...causes].join(" ");
  }
  if (outcome === "not-reviewed") return `No changed file${at} is one that Countersign reviews. This is no approval.`;
  const [found, unjudged] = [tally(review), review.unjudged?.files.length ?? 0];
  const sentences = [
    found && `New findings: **${found}**.`,
    `Reviewed ${count(reviewed.length, "file")}${at}.`,
    unreviewed.length > 0 && `${count(unreviewed.length, "file")} could not be reviewed.`,
    unjudged > 0 && `Nobody judged ${count(unjudged, "other changed file")}.`,
    failures.length > 0 && `${count(failures.length, "part")} of the review failed.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export const graphCaution = ({ graphsProduced }: Review) =>
  graphsProduced === "degraded" &&
  caution("The graphs could not be derived, so findings that need them may be missing.");

export const criticCaution = caution("No critic has checked these findings: a maintainer chose to go on without one.");
