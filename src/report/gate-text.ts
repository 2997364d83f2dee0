import { styleText } from "node:util";
import type { Gate, GateResult, GateTest, RunProblem, TestVerdict } from "../contract/gate.ts";
import type { TextOptions } from "./text.ts";
import { printable } from "./wording.ts";

/** In the order in which tests are listed: what decides the result comes first. */
export const verdictWords: Record<TestVerdict, string> = {
  "broken-by-fix": "broken by the fix",
  fails: "fails",
  "proves-fix": "proves the fix",
  "builds-only-with-fix": "builds only with the fix",
  "timed-out": "timed out",
  "cannot-build": "does not build",
  flaky: "flaky",
  "already-failing": "fails on the base too",
  "no-result": "no result",
  "passes-anyway": "passes either way",
  skipped: "skipped",
};

const colours = { PASSED: "green", FAILED: "red", SKIPPED: "yellow", INCONCLUSIVE: "yellow" } as const;
const maxRows = 40;
const maxMessages = 5;
const excerptLines = 12;

const order = Object.keys(verdictWords);
export const inOrder = (tests: readonly GateTest[]) =>
  tests.toSorted((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict));
export const titleOf = ({ file, name }: { file?: string; name: string }) => [file, name].filter(Boolean).join(": ");
const indent = (lines: readonly string[]) => lines.map((line) => `  ${printable(line)}`.trimEnd());

export function gateText(gate: Gate, { colour = false }: TextOptions = {}): string {
  const paint = (style: Parameters<typeof styleText>[0], text: string) =>
    colour ? styleText(style, text, { validateStream: false }) : text;
  const section = (title: string, lines: readonly string[], most = maxRows) => {
    const rest = lines.length > most ? [`and ${lines.length - most} more; --format json lists them all`] : [];
    const body = indent([...lines.slice(0, most), ...rest]);
    return lines.length > 0 ? [[paint("bold", printable(title)), ...body].join("\n")] : [];
  };
  const headline = (subject: string, { result, reason }: { result: GateResult; reason: string }) =>
    `${paint(["bold", colours[result]], `${subject} ${result}`)}: ${printable(reason)}`;
  const problem = ({ suite, reason, output }: RunProblem) =>
    section(`${suite}: ${reason}`, output ? output.split("\n").slice(-excerptLines) : []);
  const messages = (tests: readonly { file?: string; name: string; message?: string }[]) =>
    tests
      .slice(0, maxMessages)
      .flatMap((test) => section(titleOf(test), test.message?.split("\n").slice(0, excerptLines) ?? []));

  const { deep, regressions } = gate;
  const tests = inOrder(gate.tests);
  const troubled = deep?.tests.filter(({ status }) => status !== "passed" && status !== "skipped") ?? [];
  const sections = [
    ...section("Tests", table(tests), maxRows + 1),
    ...messages(tests.filter(({ withFix }) => withFix === "failed" || withFix === "not-built")),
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
