import { byImportance } from "../contract/order.ts";
import { isOpen } from "../contract/outcome.ts";
import type { Review } from "../contract/review.ts";
import { fitSections, paragraphs, type Section } from "../markdown/sections.ts";
import { findingBlock } from "./finding-markdown.ts";
import { testedBy, testingLines, testingSections } from "./gate-markdown.ts";
import { fullReport, type Links } from "./links.ts";
import { reviewSections } from "./review-sections.ts";
import { graphCaution, headline, verdictLine } from "./verdict-markdown.ts";

/** A job summary holds 1 MiB, and a UTF-16 code unit takes at most three bytes. */
export const maxJobSummaryLength = 340_000;

export interface MarkdownOptions {
  links?: Links;
  /** No limit by default. */
  maxLength?: number;
  /** More folded sections, which come before the review's own. */
  sections?: readonly Section[];
}

/** A whole review as GitHub-flavoured Markdown. */
export function toMarkdown(review: Review, options: MarkdownOptions = {}): string {
  const { links = {}, maxLength = Number.POSITIVE_INFINITY, sections = [] } = options;
  const { gate } = review;
  const outcome = [gate, gate?.deep].some((run) => run?.result === "FAILED") ? "changes-requested" : review.outcome;
  const gateLines = gate ? testingLines(testedBy(gate)) : [];
  const top = paragraphs(headline(outcome), verdictLine(review), ...gateLines, graphCaution(review));
  if (review.outcome === "invalidated") return `${top}\n`;
  const open = review.findings.filter(isOpen).sort(byImportance);
  const findings = { items: open.map((finding) => `---\n\n${findingBlock(finding, review, links)}`), blocks: true };
  const tests = gate ? testingSections(testedBy(gate), "") : [];
  const all = [findings, ...sections, ...tests, ...reviewSections(review, links)];
  return `${paragraphs(top, fitSections(all, maxLength - top.length - 3, fullReport(links)))}\n`;
}
