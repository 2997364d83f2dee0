import type { Comparison, Standing } from "../contract/candidates.ts";
import type { Review } from "../contract/review.ts";
import type { Rewording } from "../contract/rewording.ts";
import { paragraphs, type Section } from "../markdown/sections.ts";
import { code, codeBlock, prose, survivesFence } from "../markdown/text.ts";
import { encodedDiff, resultOf } from "./comparison-text.ts";

/** The comparison of fixes and the recommended title and description, for whichever of them a review has. */
export const contestSections = ({ comparison, rewording }: Review): Section[] => [
  ...(comparison ? comparisonSections(comparison) : []),
  ...(rewording ? [rewordingSection(rewording)] : []),
];

function comparisonSections(comparison: Comparison): Section[] {
  const { winner, summary, standings, diff, notes } = comparison;
  const row = (standing: Standing) => {
    const name = standing.name === winner ? `**${code(standing.name)}** (winner)` : code(standing.name);
    return [name, standing.round ?? "", cell(standing.idea), cell(resultOf(standing, comparison))].join(" | ");
  };
  const table = ["Candidate | Round | Idea | Result", "--- | --- | --- | ---", ...standings.map(row)];
  const items = [
    ...(standings.length > 0 ? [table.map((line) => `| ${line} |`).join("\n")] : []),
    ...notes.map((note) => prose(note, 400)),
  ];
  return [
    { title: "Other fixes", open: !!diff, intro: prose(summary), items, blocks: true },
    {
      title: "The winning diff",
      open: true,
      intro:
        "A model wrote this, so read it first. It is advice, and nothing was pushed. Use `git apply` on the reviewed commit.",
      items: diff ? diffBlocks(diff) : [],
      blocks: true,
    },
  ];
}

/** A table splits at a bar even inside a code span. */
const cell = (text: string) => prose(text.replaceAll("|", "¦"), 300);

function diffBlocks(diff: string): string[] {
  const lines = diff.replace(/\n$/, "");
  if (survivesFence(lines)) return [codeBlock(lines, "diff")];
  const advice = "A comment cannot hold this diff byte for byte. Pipe this to `base64 -d | git apply`:";
  return [paragraphs(advice, codeBlock(encodedDiff(diff))), paragraphs("For reading only:", codeBlock(lines, "diff"))];
}

/** One side of a rewording, without the part that stays as it is. */
export function textBlocks(rewording: Rewording, side: "from" | "to"): string {
  const { from, to, [side]: text } = rewording;
  return paragraphs(
    from.title !== to.title && paragraphs("Title:", codeBlock(text.title)),
    from.body !== to.body && paragraphs("Description:", codeBlock(text.body, "markdown")),
  );
}

const rewordingSection = (rewording: Rewording): Section => ({
  title: "Recommended title and description",
  intro: prose(rewording.reason, 300),
  items: [textBlocks(rewording, "to"), paragraphs("**The text that was reviewed**", textBlocks(rewording, "from"))],
  blocks: true,
});
