import { count } from "../contract/count.ts";
import type { Plan } from "../contract/plan.ts";
import { fitSections, paragraphs, type Section } from "../markdown/sections.ts";
import { code, codeBlock, link, prose } from "../markdown/text.ts";
import { commitName } from "./links.ts";
import { maxJobSummaryLength } from "./markdown.ts";
import { listSection } from "./review-sections.ts";

/** Everything that a plan writes, or would once it is approved, with each body as its exact source. */
export function planToMarkdown(plan: Plan, maxLength = maxJobSummaryLength): string {
  const { proposed, status, placements } = plan;
  const { review, fileComments, replies, resolve, dismiss, labels } = plan.withheld ?? plan;
  const names = (list: readonly string[]) => list.map((name) => code(name)).join(", ") || "none";
  const top = paragraphs(
    `## The plan for ${commitName(plan.head)}${plan.held ? ", held for approval" : ""}`,
    [
      `- Review: ${review ? `${code(review.event)} with ${count(review.comments.length, "inline comment")}` : "no new one"}`,
      `- Status: ${code(status.state)}, ${prose(status.description)}`,
      `- Labels to add: ${names(labels.add.map(({ name }) => name))}`,
      `- Labels to remove: ${names(labels.remove)}`,
    ].join("\n"),
  );
  const bodies = (title: string, entries: (readonly [heading: string, body: string])[]): Section => ({
    ...listSection(
      title,
      entries.map(([heading, body]) => paragraphs(heading, codeBlock(body, "markdown"))),
    ),
    blocks: true,
  });
  const threadLink = ({ thread, url }: { thread: string; url: string }) => link(code(thread), url);
  const sections = [
    {
      ...listSection(
        "Findings",
        placements.map(({ id, scenario, place }) => `${code(id)}: ${scenario}, ${place}`),
      ),
      open: true,
    },
    { ...listSection("Threads to resolve", resolve.map(threadLink)), open: true },
    listSection(
      "Threads that need consent",
      proposed.map((entry) => `${code(entry.id)}: ${threadLink(entry)}, ${prose(entry.reason)}`),
    ),
    listSection(
      "Reviews to dismiss",
      dismiss.map((entry) => `${code(entry.review)}: ${prose(entry.message)}`),
    ),
    bodies("The review's body", review ? [["", review.body]] : []),
    bodies(
      "Inline comments",
      (review?.comments ?? []).map(({ file, line, body }) => [code(`${file}:${line}`), body]),
    ),
    bodies(
      "File comments",
      fileComments.map(({ file, body }) => [code(file), body]),
    ),
    bodies(
      "Replies",
      replies.map((reply) => [threadLink(reply), reply.body]),
    ),
    bodies("The summary comment", [["", plan.summary]]),
  ];
  return `${paragraphs(top, fitSections(sections, maxLength - top.length - 3))}\n`;
}
