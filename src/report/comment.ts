import { count } from "../contract/count.ts";
import type { Finding } from "../contract/finding.ts";
import { findingMarker } from "../contract/finding-marker.ts";
import { maxBodyLength } from "../contract/html-comment.ts";
import type { Review } from "../contract/review.ts";
import type { Thread } from "../contract/thread.ts";
import { fitSections, paragraphs } from "../markdown/sections.ts";
import { code, codeBlock, link, prose, survivesFence } from "../markdown/text.ts";
import { findingDetails, findingHeading } from "./finding-markdown.ts";
import { fullReport, type Links, siteLink } from "./links.ts";
import { criticCaution } from "./verdict-markdown.ts";

interface CommentContext {
  review: Review;
  links: Links;
  /** The comment spans exactly the lines that the first finding's suggestion replaces. */
  fitsSuggestion: boolean;
  criticRan: boolean;
  replaces: readonly Thread[];
}

const maxSuggestionLength = 10_000;

/** The comment that raises a finding, and the repeats of its rule. */
export function commentBody(findings: readonly [Finding, ...Finding[]], context: CommentContext): string {
  const [lead, ...repeats] = findings;
  const { review, links, criticRan, replaces } = context;
  const marker = findingMarker(findings, { ...review, criticRan, replaces: replaces.map(({ id }) => id) });
  const earlier = replaces.map(({ url }) => link("an earlier thread", url)).join(" and ");
  const main = [
    !criticRan && criticCaution,
    findingHeading(lead, links),
    prose(lead.message),
    findingDetails(lead, review, links),
    suggestionBlock(lead, context.fitsSuggestion),
  ];
  const sections = [
    { items: main.filter((block) => typeof block === "string"), blocks: true },
    {
      intro: `**The same rule applies in ${count(repeats.length, "more place")}:**`,
      items: repeats.map(
        (repeat) => `${siteLink(repeat, links)}: ${prose(repeat.message, 400)} (id ${code(repeat.id)})`,
      ),
    },
    { items: earlier ? [`This continues ${earlier}, whose place in the diff was lost.`] : [], blocks: true },
  ];
  return paragraphs(fitSections(sections, maxBodyLength - marker.length - 2, fullReport(links)), marker);
}

/** One click commits a suggestion, so it is offered exactly or not at all. */
function suggestionBlock({ suggestion }: Finding, fits: boolean): string | undefined {
  if (!suggestion) return undefined;
  const { startLine, endLine, lines } = suggestion;
  const text = lines.join("\n");
  // An empty block deletes the lines, so it cannot stand for one blank line.
  if (text.length > maxSuggestionLength || !survivesFence(text) || (text === "" && lines.length > 0)) return undefined;
  // It would overwrite a character that was not UTF-8.
  if (text.includes("\uFFFD")) return undefined;
  if (fits) return codeBlock(text, "suggestion");
  const range = startLine === endLine ? `line ${startLine}` : `lines ${startLine} to ${endLine}`;
  return lines.length === 0 ? `Delete ${range}.` : paragraphs(`Replace ${range} with:`, codeBlock(text));
}
