import type { Diagrams, Review } from "../contract/review.ts";
import type { Section } from "../markdown/sections.ts";
import { code, codeBlock, prose } from "../markdown/text.ts";
import { contestSections } from "./comparison.ts";
import { findingLine } from "./finding-markdown.ts";
import { unjudgedLines, usageLines } from "./judgement.ts";
import type { Links } from "./links.ts";

/** A folded list whose title gives its length. */
export const listSection = (title: string, items: readonly string[], intro?: string): Section => ({
  title: `${title} (${items.length})`,
  items,
  intro,
});

const graphTitles: Record<keyof Diagrams, string> = {
  resource: "Graph: resources",
  operation: "Graph: operations",
  sensitiveData: "Graph: where secrets flow",
  versionDelta: "Graph: changes since the previous version",
};

/** The folded sections of every Markdown report, in order. To add one, add a line. */
export function reviewSections(review: Review, links: Links): Section[] {
  const { findings, dropped, unreviewed, failures, notes, changelog, graphs } = review;
  return [
    ...contestSections(review),
    listSection(
      "Files that were not reviewed",
      unreviewed.map(({ file, reason }) => `${code(file)}: ${prose(reason)}`),
    ),
    listSection(
      "Parts of the review that failed",
      failures.map(({ part, reason }) => `${code(part)}: ${prose(reason)}`),
    ),
    listSection(
      "Not judged",
      unjudgedLines(review).map((line) => prose(line)),
    ),
    {
      title: "The pull request, as the model reads it",
      items: review.reading ? [`> ${prose(review.reading)}`] : [],
      blocks: true,
    },
    listSection(
      "Waived findings",
      findings.flatMap((finding) => {
        const { waived } = finding;
        return waived
          ? `${findingLine(finding, links)}\\\n  Waived by ${code(waived.by)}: ${prose(waived.reason)}`
          : [];
      }),
    ),
    listSection(
      "Existing findings",
      findings
        .filter(({ classification, waived }) => classification === "existing" && !waived)
        .map((finding) => findingLine(finding, links)),
      "These were there before this change and do not count against it.",
    ),
    listSection(
      "Findings dropped after critic review",
      dropped.map(
        ({ id, rule, reason, detail }) => `${prose(rule)}, ${code(reason)}: ${prose(detail)} (id ${code(id)})`,
      ),
    ),
    listSection(
      "Likely misses that the reviewer declined",
      (review.declined ?? []).map(
        ({ file, line, message, rationale }) => `${code(`${file}:${line}`)}: ${prose(message)} ${prose(rationale)}`,
      ),
    ),
    listSection(
      "Compatible changes",
      changelog.map(({ file, message }) => `${code(file)}: ${prose(message)}`),
    ),
    listSection(
      "Notes",
      notes.map((note) => prose(note)),
    ),
    { title: "Model usage", items: usageLines(review).map((line) => prose(line)) },
    ...(Object.keys(graphTitles) as (keyof Diagrams)[]).map((view) => ({
      title: graphTitles[view],
      items: graphs[view] ? [codeBlock(graphs[view].trimEnd(), "mermaid")] : [],
      blocks: true,
    })),
  ];
}
