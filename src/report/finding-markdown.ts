import type { Severity } from "../contract/common.ts";
import type { Finding } from "../contract/finding.ts";
import { isOpen } from "../contract/outcome.ts";
import type { Review } from "../contract/review.ts";
import { paragraphs } from "../markdown/sections.ts";
import { code, codeBlock, prose } from "../markdown/text.ts";
import { type Links, ruleLink, siteLink } from "./links.ts";

export const severityNames: Record<Severity, string> = {
  blocking: "Blocking",
  warning: "Warning",
  suggestion: "Suggestion",
};

const badges: Record<Severity, string> = { blocking: "🔴", warning: "🟠", suggestion: "🔵" };
const maxListed = 8;

export function findingHeading(finding: Finding, links: Links): string {
  const { severity, breaking, id } = finding;
  const tag = `**[NEW] ${badges[severity]} ${severityNames[severity]}${breaking ? ", breaking" : ""}**`;
  return [tag, ruleLink(finding, links), siteLink(finding, links), `id ${code(id)}`].join(" · ");
}

/** A finding as an item of a list. */
export function findingLine(finding: Finding, links: Links): string {
  const badge = isOpen(finding) ? `${badges[finding.severity]} ` : "";
  const place = `${ruleLink(finding, links)} at ${siteLink(finding, links)}`;
  return `${badge}${place}: ${prose(finding.message, 400)} (id ${code(finding.id)})`;
}

/** What the rule asks, what else the finding reaches, why it is new and what to do. */
export function findingDetails(finding: Finding, review: Pick<Review, "reviewed">, links: Links): string {
  const { operations = [], alsoAt = [], override, message, quote, fix } = finding;
  const namesAll = operations.every((name) => message.includes(`\`${name}\``));
  return paragraphs(
    quote && `> ${prose(quote)}`,
    !namesAll && `**Affects:** ${listed(operations, (name) => code(name, 120))}`,
    alsoAt.length > 0 && `**Also at:** ${listed(alsoAt, (site) => siteLink(site, links))}`,
    override && `**The critic was overruled** by ${code(override.by)}: ${prose(override.reason)}`,
    `**Classification reasoning:** ${whyNew(finding, review)}`,
    fix && `**Suggested fix:** ${prose(fix)}`,
    finding.downstream && codeBlock(finding.downstream.suppression.trimEnd(), "yaml"),
  );
}

/** A finding in full, for where the reader does not have its code in view. */
export function findingBlock(finding: Finding, review: Pick<Review, "reviewed">, links: Links): string {
  const excerpt = finding.excerpt.trim().slice(0, 200);
  return paragraphs(
    findingHeading(finding, links),
    prose(finding.message),
    excerpt && codeBlock(`${finding.line} | ${excerpt}`),
    findingDetails(finding, review, links),
  );
}

function listed<T>(items: readonly T[], show: (item: T) => string): string {
  const more = items.length - maxListed;
  return items.slice(0, maxListed).map(show).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function whyNew({ file, counterpart, breaking }: Finding, { reviewed }: Pick<Review, "reviewed">): string {
  const previous = counterpart?.file ?? reviewed.find((entry) => entry.file === file)?.previous;
  if (!previous) return "No earlier version has this fault.";
  const where = previous === file ? "this file before the change" : code(previous);
  return breaking ? `It differs from ${where}.` : `The fault was not in ${where}.`;
}
