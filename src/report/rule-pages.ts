import { Category } from "../contract/common.ts";
import { paragraphs } from "../markdown/sections.ts";
import { codeBlock, prose } from "../markdown/text.ts";
import { isMechanical } from "../rules/configured.ts";
import type { Rule } from "../rules/rule.ts";
import { severityNames } from "./finding-markdown.ts";
import { type Snippet, snippetsOf } from "./rule-example.ts";

/** How the two forms of a page set their parts. */
export interface Style {
  heading(level: number, text: string): string;
  prose(text: string): string;
  block(text: string, language: string): string;
  link(id: string): string;
  table(header: string[], rows: string[][]): string;
}

const row = (cells: string[]) => `| ${cells.join(" | ")} |`;

export const markdownStyle: Style = {
  heading: (level, text) => `${"#".repeat(level)} ${prose(text)}`,
  prose: (text) => prose(text),
  block: codeBlock,
  link: (id) => `[${id}](${id}.md)`,
  table: (header, rows) => [header, header.map(() => "---"), ...rows].map(row).join("\n"),
};

export const textStyle: Style = {
  heading: (_, text) => text,
  prose: (text) => text,
  block: (text) => text.replace(/^(?=.)/gm, "    "),
  link: (id) => id,
  table(header, rows) {
    const widths = header.map((_, column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0)));
    return rows
      .map((cells) => `  ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd())
      .join("\n");
  },
};

const profiles: Record<Rule["profile"], string> = {
  arm: "ARM",
  openapi: "OpenAPI outside ARM",
  any: "any API",
  code: "source code",
};

const methods = {
  check: "A check, with no model.",
  heuristic: "A heuristic. It blocks only when a model critic concurs, and is otherwise a Warning at most.",
  model: "A model, where one is configured. It blocks only when a model critic concurs.",
};

export const methodOf = (rule: Rule) => (!isMechanical(rule) ? "model" : rule.heuristic ? "heuristic" : "check");

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

function shown({ file, at, language, text }: Snippet, style: Style): string {
  const keys = (text === undefined ? at : at.slice(0, -1)).join(" > ");
  const lead =
    text === undefined
      ? `No \`${keys || file}\`${keys && ` in \`${file}\``}.`
      : `In \`${file}\`${keys && `, under \`${keys}\``}:`;
  return paragraphs(style.prose(lead), text !== undefined && style.block(text, language));
}

export function rulePage(rule: Rule, style: Style): string {
  const { id, title, statement, fix, example = [], lintDiff = [] } = rule;
  const facts = [
    ["Severity", severityNames[rule.severity] + (rule.breaking ? ", as a breaking change" : "")],
    ["Applies to", profiles[rule.profile]],
    ["Category", rule.category],
    ["Perspective", rule.perspective],
    ["Found by", methods[methodOf(rule)]],
    ...(lintDiff.length > 0 ? [["LintDiff", lintDiff.join(", ")]] : []),
  ];
  const examples = (example.length > 0 ? (["bad", "good"] as const) : []).flatMap((side) => [
    style.heading(2, capitalised(side)),
    ...snippetsOf(example, side).map((snippet) => shown(snippet, style)),
  ]);
  return `${paragraphs(
    style.heading(1, `${id}: ${title}`),
    style.prose(statement),
    ...(rule.lesser ? [style.prose(`At most a Warning: ${rule.lesser}`)] : []),
    style.table(["Rule", id], facts),
    style.heading(2, "Fix"),
    style.prose(fix),
    ...examples,
    style.prose(
      `To turn it off, put \`rules: { ${id}: off }\` in \`.github/countersign.yml\`; a severity in place of \`off\` changes that.`,
    ),
  )}\n`;
}

export function ruleIndex(rules: readonly Rule[], style: Style): string {
  const sections = (Category.enum as Category[]).flatMap((category) => {
    const members = rules.filter((rule) => rule.category === category).sort((a, b) => a.id.localeCompare(b.id, "en"));
    const rows = members.map((rule) => [
      style.link(rule.id),
      severityNames[rule.severity],
      profiles[rule.profile],
      methodOf(rule),
      style.prose(rule.title),
    ]);
    return rows.length > 0
      ? [
          style.heading(2, capitalised(category)),
          style.table(["Rule", "Severity", "Applies to", "Found by", "What must hold"], rows),
        ]
      : [];
  });
  const counted = (method: string) => rules.filter((rule) => methodOf(rule) === method).length;
  const introduction = `${rules.length} rules: ${counted("check")} checks, ${counted("heuristic")} heuristics and ${counted("model")} statements for a model. The last two kinds block only when a model critic concurs. \`countersign rules ID\` shows one; its examples are edits to the service in \`examples/widgets/before\`.`;
  return `${paragraphs(style.heading(1, "Rules"), style.prose(introduction), ...sections)}\n`;
}

/** The files of `docs/rules/`. */
export const rulePages = (rules: readonly Rule[]): Record<string, string> => ({
  "README.md": ruleIndex(rules, markdownStyle),
  ...Object.fromEntries(rules.map((rule) => [`${rule.id}.md`, rulePage(rule, markdownStyle)])),
});
