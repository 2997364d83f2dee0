import { stripVTControlCharacters } from "node:util";
import type { Check } from "./check.ts";

/** One thing that went wrong in a check: a test, or an error of a compiler or linter. */
export interface Symptom {
  test?: string;
  message: string;
  /** The text around it, in which files are named. */
  context: string;
}

const failedTest = [
  /^not ok \d+ (?:- )?(?!.*# (?:TODO|SKIP))(?<test>.+)/, // TAP
  /^✖ (?!failing tests:)(?<test>.+) \([\d.]+ms\)$/, // node:test
  /^FAIL +(?<test>.+ > .+|.+ \[ .+ \])/, // vitest
  /^● (?!Console$)(?<test>.+)/, // jest
  /^(?:FAILED|ERROR) (?<test>\S+\.py\b.*?)(?: - (?<message>.+))?$/, // pytest
  /^--- FAIL: (?<test>\S+)/, // go
  /^Failed (?<test>.+) \[[^\]]*\d ?m?s\]$/, // dotnet
];
const toolError = /^\S+?\.\w+(:\d+(:\d+)?:? |\(\d+,\d+\): ).*\berror\b|^\S+\.go:\d+:\d+: /i;
const filler = /^(---|\.\.\.|(duration_ms|type|location|failureType):.*|error: \|-?|Error Message:|)$/;
const endOfDetails = /^(FAIL\b|PASS\b|ok |[✔✓ℹ▶#⎯] ?|=== |--- [A-Z]|Test Suites:|test at |code: |stack: )/;
const saysNothing = /^Process completed with exit code|^The (operation|job) was cancell?ed/;
const contextLines = 20;
const maxLine = 500;

export function symptomsOf({ log = "", annotations = [] }: Check): Symptom[] {
  const lines = linesOf(log);
  const found = lines.flatMap((line, index): Symptom[] => {
    const { test, message } = matchTest(line) ?? {};
    if (test === undefined) return toolError.test(line) ? [{ message: line, context: line }] : [];
    const after = lines.slice(index + 1, index + 1 + contextLines);
    const end = after.findIndex((next) => matchTest(next) || endOfDetails.test(next));
    const details = (end < 0 ? after : after.slice(0, end)).filter((next) => !filler.test(next));
    // `go test -v` prints a test's words before its result, and node:test its file.
    const before = /^(\S+_test\.go:\d+:|test at )/.test(lines[index - 1] ?? "") ? (lines[index - 1] ?? "") : "";
    const reason = message ?? (details.filter(isReason).join("\n") || before);
    const context = [before, line, ...(end < 0 ? after : after.slice(0, end))].join("\n");
    // A group that failed only because a test in it did.
    return /subtests? failed/.test(reason) ? [] : [{ test, message: reason, context }];
  });
  const annotated = annotations
    .filter(({ message }) => !saysNothing.test(message))
    .map(({ file = "", message }) => ({ message: message.slice(0, maxLine), context: `${file}\n${message}` }));
  // Runners name a failure twice, and the summary at the end says more.
  const distinct = new Map((found.length > 0 ? found : annotated).map((it: Symptom) => [it.test ?? it.context, it]));
  const groups = new Set([...distinct.keys()].map((name) => name.slice(0, Math.max(0, name.lastIndexOf("/")))));
  return [...distinct.values()].filter(({ test = "", message }) => message !== "" || !groups.has(test));
}

const matchTest = (line: string) => failedTest.map((pattern) => pattern.exec(line)?.groups).find(Boolean);

/** Not a stack frame, a quoted source line or a summary. */
const isReason = (line: string) => !/^(at |❯ |>? ?\d+ ?\||\||Stack Trace:|Failed!|Passed)/.test(line);

const linesOf = (log: string) =>
  stripVTControlCharacters(log)
    .split("\n")
    .map((line) =>
      line
        .slice(0, maxLine)
        .replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /, "")
        .replace(/^##\[error\]/, "")
        .trim(),
    );

/** Equal for the same failure in two runs: it drops times, addresses, ids and line numbers, but no compared value. */
export const signature = ({ test = "", message }: Symptom) =>
  `${test}\n${message}`
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z?|\b[\d.]+ ?m?s\b|0x[0-9a-f]+|\b[0-9a-f-]{32,}\b|:\d+(:\d+)?|\(\d+,\d+\)/gi, "")
    .replace(/\/tmp\/\S+/g, "");

const outage =
  /No space left on device|runner has received a shutdown signal|lost communication with the server|Could not resolve host|\bEAI_AGAIN\b|toomanyrequests|API rate limit exceeded|\b50[234] (Bad Gateway|Service Unavailable|Gateway Time-?out)/i;

/** A line that blames the machine or the network. Earlier in a log, the job survived it. */
export const outageIn = ({ log = "", annotations = [] }: Check) =>
  [...annotations.map(({ message }) => message), ...lastLines(log)].find((line) => outage.test(line));

function lastLines(log: string): string[] {
  const lines = linesOf(log);
  const exit = lines.findLastIndex((line) => saysNothing.test(line));
  return lines.slice(0, exit < 0 ? undefined : exit).slice(-contextLines);
}
