import { count } from "../contract/count.ts";
import { guardrailAdvice } from "../contract/defaults.ts";
import { type CriticMode, eventMarker } from "../contract/marker.ts";
import { leavesFilesUnjudged } from "../contract/outcome.ts";
import type { Plan } from "../contract/plan.ts";
import type { Review } from "../contract/review.ts";
import type { Session } from "../contract/session.ts";
import type { State } from "../contract/state.ts";
import type { ReviewEvent, Thread } from "../contract/thread.ts";
import { paragraphs, type Section } from "../markdown/sections.ts";
import { link, prose } from "../markdown/text.ts";
import type { Links } from "./links.ts";
import { planSections } from "./plan-sections.ts";
import { reviewSections } from "./review-sections.ts";
import { framed, stateLine } from "./summary-frame.ts";
import { criticCaution, graphCaution, headline, verdictLine } from "./verdict-markdown.ts";

export interface SummaryView {
  session: Session;
  review: Review;
  head: string;
  threads: readonly Thread[] | "unreadable";
  state: State;
  links: Links;
  /** By a finding or by a veto. */
  isBlocked: boolean;
  vetoes: readonly { reason: string }[];
  critic?: { mode: CriticMode; iteration: number };
  lines?: readonly string[];
  sections?: readonly Section[];
}

function opening({ review, session, critic, isBlocked, vetoes, lines = [] }: SummaryView, held = false): string {
  const { mode, iteration } = critic ?? { mode: "subagent", iteration: 1 };
  const isInvalid = review.outcome === "invalidated";
  return paragraphs(
    stateLine(isInvalid ? "invalidated" : mode, iteration, session.pullRequest),
    mode === "unavailable" && !isInvalid && criticCaution,
    headline(isBlocked ? "changes-requested" : review.outcome) + (held ? " (held for approval)" : ""),
    [verdictLine(review), ...vetoes.slice(0, 5).map(({ reason }) => prose(reason, 300))].join(" "),
    ...(isInvalid ? [] : lines),
  );
}

export const reviewBody = (event: ReviewEvent, view: SummaryView) =>
  paragraphs(opening(view), "The summary comment has the whole review.", eventMarker.write({ event, head: view.head }));

/** For a held plan, `plan` has the writes that `/review apply` would make. */
export function summaryBody(plan: Omit<Plan, "summary">, view: SummaryView): string {
  const { review, session, state, links, threads, sections = [] } = view;
  const top = paragraphs(
    opening(view, plan.held),
    `**Next:** ${nextStep(plan, view)}`,
    threads === "unreadable" && "The existing threads could not be read, so nothing was posted inline.",
    plan.allCovered && "Every finding has its thread already, so no new one was opened.",
    graphCaution(review),
  );
  const folds = [
    ...planSections(plan, review, threads === "unreadable" ? [] : threads, links),
    ...sections,
    ...reviewSections(review, links),
  ];
  const footer = { items: links.run ? [link("Run and full report", links.run)] : [], blocks: true };
  return framed(top, review.outcome === "invalidated" ? [] : [...folds, footer], {
    pullRequest: session.pullRequest,
    state,
    links,
  });
}

function nextStep(
  { held, review: formal, fileComments, resolve, event }: Omit<Plan, "summary">,
  view: SummaryView,
): string {
  const { review, isBlocked, vetoes, critic } = view;
  if (held) {
    const comments = count((formal?.comments.length ?? 0) + fileComments.length, "comment");
    return `Nothing is posted yet. A maintainer can comment \`/review apply\` to post ${comments} and resolve ${count(resolve.length, "thread")}, \`/review apply ID…\` to choose, or \`/review cancel\`.`;
  }
  if (review.outcome === "invalidated") return "Comment `/review` to review the new head.";
  if (review.outcome === "changes-requested") {
    return "Fix the Blocking findings and push. A maintainer can then comment `/review`, or waive one with `/review dismiss ID REASON`.";
  }
  if (isBlocked) return "Deal with that and push. A maintainer can then comment `/review`.";
  if (review.unreviewed.some(({ reason }) => reason.endsWith(guardrailAdvice))) {
    return "This change is too large to review unasked. A maintainer can comment `/review --only GLOB` for a part of it, or `/review --all`.";
  }
  if (review.outcome === "incomplete")
    return "See below what was left out. Review it by hand, or fix the cause and comment `/review`.";
  if (
    review.outcome === "not-reviewed" ||
    leavesFilesUnjudged(review) ||
    vetoes.length > 0 ||
    critic?.mode === "unavailable"
  )
    return "This change still needs a person's review.";
  const advice =
    event === "APPROVE"
      ? "Countersign approves the files that it reviewed."
      : "Countersign recommends approval of the files that it reviewed.";
  return review.outcome === "comments"
    ? `Consider the findings; none has to be fixed. ${advice}`
    : `Nothing to do. ${advice}`;
}
