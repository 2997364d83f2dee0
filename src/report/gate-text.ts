import type { Gate, GateResult, GateTest, RunProblem } from "../contract/gate.ts";
import {
  listedTests,
  maxMessages,
  maxRows,
  type NamedTest,
  titleOf,
  verdictWords,
  withMessages,
} from "./gate-tests.ts";
import { painter, printable, type TextOptions, titledList } from "./terminal.ts";

const colours = { PASSED: "green", FAILED: "red", SKIPPED: "yellow", INCONCLUSIVE: "yellow" } as const;
const excerptLines = 12;

export function gateText(gate: Gate, options: TextOptions = {}): string {
  const paint = painter(options);
  const section = (title: string, lines: readonly string[], most = maxRows) => titledList(paint, title, lines, most);
  const headline = (subject: string, { result, reason }: { result: GateResult; reason: string }) =>
    `${paint(["bold", colours[result]], `${subject} ${result}`)}: ${printable(reason)}`;
  const problem = ({ suite, reason, output }: RunProblem) =>
    section(`${suite}: ${reason}`, output ? output.split("\n").slice(-excerptLines) : []);
  const messages = (tests: readonly NamedTest[]) =>
    withMessages(tests).flatMap(({ title, message }) => section(title, message.split("\n").slice(0, excerptLines)));

  const { deep, regressions } = gate;
  const { tests, failing, troubled } = listedTests(gate);
  const sections = [
    ...section("Tests", table(tests), maxRows + 1),
    ...messages(failing),
    ...gate.problems.flatMap(problem),
    ...section(
      "Tests that no longer run",
      gate.removed.map((test) => `${test.how}: ${titleOf(test)}`),
    ),
    ...section(
      "Earlier bug fixes",
      (regressions?.matches ?? []).flatMap(({ result, file, fix, lines }) => [
        `${result} in ${file}: ${fix.id} ${fix.title} ${fix.url ?? ""}`,
        ...lines.slice(0, maxMessages).map((line) => `  - ${line}`),
      ]),
    ),
    ...section(
      "Deep tests",
      troubled.map((test) => `${test.status}: ${titleOf(test)}`),
    ),
    ...messages(troubled),
    ...(deep?.problems.flatMap(problem) ?? []),
    ...(deep ? [headline(`Deep tests (${printable(deep.categories.join(", "))})`, deep)] : []),
    headline(gate.platform ? `Gate (${printable(gate.platform)})` : "Gate", gate),
  ];
  return `${sections.join("\n\n")}\n`;
}

function table(tests: readonly GateTest[]): string[] {
  if (tests.length === 0) return [];
  const width = Math.max(...new Set(tests.map(({ verdict }) => verdictWords[verdict].length)), "Verdict".length);
  const row = (before: string, after: string, verdict: string, test: string) =>
    [before.padEnd(11), after.padEnd(9), verdict.padEnd(width), test].join("  ");
  return [
    row("Without fix", "With fix", "Verdict", "Test"),
    ...tests.map((test) => {
      const title = `${titleOf(test)}${test.regression ? " (from an earlier fix)" : ""}`;
      return row(test.withoutFix, test.withFix, verdictWords[test.verdict], title);
    }),
  ];
}
