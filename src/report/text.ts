import type { Severity } from "../contract/common.ts";
import { count } from "../contract/count.ts";
import type { Finding } from "../contract/finding.ts";
import { blocks, isOpen } from "../contract/outcome.ts";
import type { Outcome, Review } from "../contract/review.ts";
import { unjudgedLines, usageLines } from "./judgement.ts";
import { type Paint, painter, printable, type TextOptions, titledList } from "./terminal.ts";

const colours = { blocking: "red", warning: "yellow", suggestion: "blue" } as const satisfies Record<Severity, string>;

const headlines: Record<Outcome, string> = {
  clean: "Clean",
  comments: "Comments",
  "changes-requested": "Changes requested",
  "not-reviewed": "Not reviewed",
  incomplete: "Incomplete",
  invalidated: "Invalidated",
};

const maxListed = 20;

/** Findings as a compiler prints them, and the verdict last, where the eye lands. */
export function toText(review: Review, options: TextOptions = {}): string {
  const paint = painter(options);
  const fresh = review.findings.filter(({ classification }) => classification === "new");
  const list = (title: string, rows: readonly string[], most = maxListed) => titledList(paint, title, rows, most);
  const sections = [
    ...fresh.filter(isOpen).map((finding) => findingText(finding, paint)),
    ...list(
      "Compatible changes",
      review.changelog.map(({ message }) => message),
      Number.POSITIVE_INFINITY,
    ),
    ...list(
      "Waived",
      fresh.flatMap(({ id, rule, waived }) => (waived ? [`${id} ${rule}, by ${waived.by}: ${waived.reason}`] : [])),
    ),
    ...list(
      "Findings dropped after critic review",
      review.dropped.map(({ id, rule, reason, detail }) => `${id} ${rule}, ${reason}: ${detail}`),
    ),
    ...list(
      "Not reviewed",
      review.unreviewed.map(({ file, reason }) => `${file}: ${reason}`),
    ),
    ...list(
      "Failed",
      review.failures.map(({ part, reason }) => `${part}: ${reason}`),
    ),
    ...list("Not judged", unjudgedLines(review)),
    ...list("The pull request, as the model reads it", review.reading ? [review.reading] : []),
    ...list("Model usage", usageLines(review)),
    ...list("Notes", review.notes),
    `${paint("bold", headlines[review.outcome])}: ${tally(review)}`,
  ];
  return `${sections.join("\n\n")}\n`;
}

function findingText(finding: Finding, paint: Paint): string {
  const { severity, rule, message, file, line, column = 1, excerpt, suggestion, alsoAt = [] } = finding;
  const { operations = [] } = finding;
  const [unnamed, more] = [operations.filter((name) => !message.includes(`\`${name}\``)), operations.length - 5];
  const gutter = " ".repeat(String(line).length);
  const code = printable(excerpt.replaceAll("\t", " ")).trim();
  const shown = code.length > 160 ? `${code.slice(0, 160)}…` : code;
  const note = (label: string, text: string) =>
    `${gutter} ${paint("dim", "=")} ${paint("bold", label)}: ${printable(text)}`;
  return [
    `${paint(["bold", colours[severity]], `${severity}[${rule}]`)}: ${paint("bold", printable(message))}`,
    `${gutter}${paint("dim", "-->")} ${printable(file)}:${line}:${column}${finding.side ? " (deleted)" : ""}`,
    `${paint("dim", `${line} |`)} ${shown}`,
    `${paint("dim", `${gutter} |`)} ${paint(colours[severity], "^".repeat(Math.max(1, /^("[^"]*"|[^:]*)/.exec(shown)?.[0].length ?? 0)))}`,
    ...(unnamed.length > 0
      ? [note("affects", operations.slice(0, 5).join(", ") + (more > 0 ? ` and ${more} more` : ""))]
      : []),
    note("rule", finding.quote),
    note("fix", finding.fix),
    ...(finding.downstream?.suppression.trimEnd().split("\n") ?? []).map((text) => `${gutter}   ${printable(text)}`),
    ...(suggestion ? [note("edit", editText(suggestion))] : []),
    ...(suggestion?.lines ?? []).map((text) => `${gutter} ${paint("green", `+ ${printable(text)}`)}`),
    ...alsoAt.slice(0, 5).map((site) => note("also", `${site.file}:${site.line}`)),
    ...(alsoAt.length > 5 ? [note("also", count(alsoAt.length - 5, "more place"))] : []),
    note("id", finding.id),
  ].join("\n");
}

function editText({ startLine, endLine, lines }: NonNullable<Finding["suggestion"]>): string {
  const range = startLine === endLine ? `line ${startLine}` : `lines ${startLine} to ${endLine}`;
  return lines.length > 0 ? `replace ${range} with` : `remove ${range}`;
}

function tally({ outcome, findings, reviewed }: Review): string {
  if (outcome === "invalidated") return "what was reviewed has changed, so no finding is shown. Review it again.";
  if (outcome === "not-reviewed") return "no API spec changed.";
  const open = findings.filter(isOpen);
  const ofSeverity = (severity: Severity) => open.filter((finding) => finding.severity === severity).length;
  const existing = findings.filter(({ classification }) => classification === "existing").length;
  const counts = `${findings.filter(blocks).length} blocking, ${count(ofSeverity("warning"), "warning")}, ${count(ofSeverity("suggestion"), "suggestion")}`;
  const before =
    existing > 0 ? ` ${count(existing, "finding")} from before this change (--format json lists them).` : "";
  return `${open.length > 0 ? counts : "nothing new"} in ${count(reviewed.length, "file")}.${before}`;
}
