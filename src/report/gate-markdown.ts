import type { Gate, GateResult, GateTest, RegressionMatch, RunProblem } from "../contract/gate.ts";
import type { Testing } from "../contract/testing.ts";
import { paragraphs, type Section } from "../markdown/sections.ts";
import { code, codeBlock, link, prose } from "../markdown/text.ts";
import {
  listedTests,
  maxMessages,
  maxRows,
  type NamedTest,
  titleOf,
  verdictWords,
  withMessages,
} from "./gate-tests.ts";
import { listSection } from "./review-sections.ts";

const marks: Record<GateResult, string> = { PASSED: "✅", FAILED: "🔴", SKIPPED: "⚪", INCONCLUSIVE: "⚠️" };
const maxExcerpt = 1500;

export type Tested = Pick<Testing, "gate" | "platform" | "regressions" | "historyProblem">;

/** A gate that ran on a person's machine holds its own platform and regressions. */
export const testedBy = (gate: Gate): Tested => ({ gate, platform: gate.platform, regressions: gate.regressions });

/** What is always in view. */
export function testingLines({ gate, platform, regressions, historyProblem }: Tested): string[] {
  const line = (subject: string, scope: string | undefined, { result, reason }: Pick<Gate, "result" | "reason">) => {
    const caveat = result === "SKIPPED" || result === "INCONCLUSIVE" ? " This is missing evidence, not a pass." : "";
    return `${marks[result]} **${subject} ${result}**${scope ? ` (${code(scope)})` : ""}: ${prose(reason, 500)}${caveat}`;
  };
  return [
    line("Gate", platform, gate),
    gate.deep && line("Deep tests", gate.deep.categories.join(", "), gate.deep),
    regressions?.result === "REVERT" && "⚠️ **REVERT**: This change removes lines that an earlier bug fix added.",
    historyProblem && `⚠️ Earlier bug fixes were not looked for: ${prose(historyProblem, 300)}`,
  ].filter((text) => typeof text === "string");
}

export function testingSections({ gate, regressions }: Tested, repositoryUrl: string): Section[] {
  const { deep } = gate;
  const { tests, failing, troubled } = listedTests(gate);
  const deepList = troubled.slice(0, maxRows).map((test) => `- ${test.status}: ${code(titleOf(test))}`);
  return [
    {
      title: `Tests (${tests.length})`,
      open: gate.result === "FAILED",
      blocks: true,
      items: [...table(tests), ...messages(failing), ...problems(gate.problems)],
    },
    listSection(
      "Tests that no longer run",
      gate.removed.map((test) => `${test.how}: ${code(titleOf(test))}`),
    ),
    listSection(
      "Earlier bug fixes",
      (regressions?.matches ?? []).map((match) => regressionLine(match, repositoryUrl)),
      "REVERT: this change removes a line that the fix added. OVERLAP: it removes other lines of the same file.",
    ),
    {
      title: `Deep tests that did not pass (${troubled.length})`,
      open: deep?.result === "FAILED",
      blocks: true,
      items: [deepList.join("\n"), ...messages(troubled), ...problems(deep?.problems ?? [])].filter(Boolean),
    },
  ];
}

function table(tests: readonly GateTest[]): string[] {
  if (tests.length === 0) return [];
  const rows = tests.slice(0, maxRows).map((test) => {
    // In a table a pipe ends the cell even inside code, and whether a backslash protects it depends on those before.
    const title = code(titleOf(test).replaceAll("|", "¦"), 200) + (test.regression ? " (from an earlier fix)" : "");
    return `| ${test.withoutFix} | ${test.withFix} | ${verdictWords[test.verdict]} | ${title} |`;
  });
  const rest = tests.length > maxRows ? [`The run's artifact has the other ${tests.length - maxRows}.`] : [];
  return [["| Without fix | With fix | Verdict | Test |", "|---|---|---|---|", ...rows].join("\n"), ...rest];
}

const messages = (tests: readonly NamedTest[]) =>
  withMessages(tests).map(({ title, message }) => paragraphs(code(title), codeBlock(message.slice(0, maxExcerpt))));

const problems = (all: readonly RunProblem[]) =>
  all
    .slice(0, maxMessages)
    .map(({ suite, reason, output }) =>
      paragraphs(`${code(suite)}: ${prose(reason, 300)}`, output && codeBlock(output.slice(-maxExcerpt))),
    );

function regressionLine({ result, file, fix, lines }: RegressionMatch, repositoryUrl: string): string {
  const url = fix.url?.startsWith(`${repositoryUrl}/`) ? fix.url : undefined;
  const removed = lines.slice(0, maxMessages).map((line) => `\n  - ${code(line)}`);
  return `**${result}** in ${code(file)}: ${link(code(fix.id), url)} ${code(fix.title, 120)}${removed.join("")}`;
}
