import { maxDetails, type Symptom, saysNothing } from "./log.ts";

const vitestFailure = /^FAIL +(?<test>.+ > .+|.+ \[ .+ \])/;
const pytestFailure = /^(?:FAILED|ERROR) (?<test>\S+\.py\b[^[]*?(?:\[.*?\])?)(?: - (?<message>.+))?$/;
const failedTest = [
  /^not ok \d+ (?:- )?(?!.*# (?:TODO|SKIP))(?<test>.+)/, // TAP
  /^✖ (?!failing tests:)(?<test>.+) \([\d.]+ms\)$/, // node:test
  vitestFailure,
  /^⎯+ (?<test>Unhandled (?:Rejection|Error)|Uncaught Exception) ⎯+$/, // vitest
  /^● (?!Console$)(?<test>.+)/, // jest
  pytestFailure,
  /^Failed (?<test>.+) \[[^\]]*\d ?m?s\]$/, // dotnet
];
const jestFile = /^FAIL +(?<file>.+?\.[cm]?[jt]sx?)( \(.*\))?$/;
const nodeFile = /^(?:test at |location: ')(?<file>.+):\d+:\d+/;
const filler = /^(---|\.\.\.|(duration_ms|type|location|failureType):.*|error: \|-?|Error Message:|)$/;
const endOfDetails =
  /^(FAIL\b|PASS\b|ok |[✔✓ℹ▶#⎯●] ?|✖ failing|===|!!!|\d+ (failed|errors?)\b.* in \d|-+\||Summary of all|Test Suites:|test at |code: |stack: |(Passed|Skipped|Failed!) )/;

const matchTest = (line: string) => failedTest.map((pattern) => pattern.exec(line)?.groups).find(Boolean);

/** Not a stack frame or a quoted source line. */
const isReason = (line: string) => !filler.test(line) && !/^(at |❯ |>? ?\d+ ?\||\||Stack Trace:)/.test(line);

/** The failed tests of node:test and other TAP, vitest, jest, pytest and dotnet. */
export function testSymptoms(lines: readonly string[]): Symptom[] {
  const tracebacks = tracebacksIn(lines);
  let lastFile: string | undefined;
  const found = lines.flatMap((line, index): Symptom[] => {
    lastFile = jestFile.exec(line)?.groups?.file ?? lastFile;
    const { test, message } = matchTest(line) ?? {};
    if (test === undefined) return [];
    const details = detailsAfter(lines, index);
    const reason = [message, ...details.filter(isReason)].filter(Boolean).join("\n");
    // A group that failed only because a test in it did.
    if (/subtests? failed/.test(reason)) return [];
    const named = [lines[index - 1] ?? "", ...details].map((it) => nodeFile.exec(it)?.groups?.file).find(Boolean);
    const place = line.startsWith("●") ? lastFile : named;
    const traceback = tracebacks.get(test.replace(/^.*?\.py::/, "").replaceAll("::", "."));
    return [{ test, place, message: reason, context: [place, line, ...details, traceback].join("\n") }];
  });
  // node:test names a failure twice, and only its summary says where.
  const placed = new Set(found.filter(({ place }) => place).map(({ test }) => test));
  return found.filter(({ test, place }) => place || !placed.has(test));
}

function detailsAfter(lines: readonly string[], index: number): string[] {
  const after = lines.slice(index + 1, index + 1 + maxDetails);
  // Vitest lists together the tests that fail with one error.
  const shared = vitestFailure.test(lines[index] ?? "") ? after.findIndex((next) => !vitestFailure.test(next)) : 0;
  const rest = after.slice(Math.max(0, shared));
  const end = rest.findIndex((next) => endOfDetails.test(next) || saysNothing.test(next) || matchTest(next));
  return end < 0 ? rest : rest.slice(0, end);
}

/** The files that each of pytest's tracebacks passes through, by the title above it. */
function tracebacksIn(lines: readonly string[]): Map<string, string> {
  const files = new Map<string, string>();
  let title: string | undefined;
  for (const line of lines) {
    title = /^_+ (?:ERROR (?:at \w+ of|collecting) )?(?!_ )(.+) _+$/.exec(line)?.[1] ?? title;
    if (line.startsWith("===")) title = undefined;
    const frame = /^\S+\.py(?=:\d+:)/.exec(line)?.[0];
    if (title && frame) files.set(title, `${files.get(title) ?? ""}\n${frame}`);
  }
  return files;
}
