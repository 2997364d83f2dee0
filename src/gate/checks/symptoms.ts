import type { Check } from "./check.ts";
import { compilerError, goSymptoms } from "./go-log.ts";
import { linesOf, maxLine, type Symptom, saysNothing } from "./log.ts";
import { testSymptoms } from "./test-log.ts";

// What a Go test logs is no tool's error, though it has the form of one.
const toolError = /^(?!\S+\.go:)\S+?\.\w+(:\d+(:\d+)?:? |\(\d+,\d+\): ).*\berror\b/i;
/** What fails a run without failing a test. */
const runError =
  /^(FATAL ERROR|The active test run was aborted|Jest: .*threshold|ERROR: Coverage |FAIL Required test coverage)|Fatal Python error: |\(core dumped\)/;

/** All that went wrong in a check. One failure that is missed here could pass for the base's. */
export function symptomsOf({ log = "", annotations = [] }: Check): Symptom[] {
  const steps = stepsOf(linesOf(log)).map((lines) => ({ lines, symptoms: symptomsIn(lines) }));
  const found = steps.flatMap(({ symptoms }) => symptoms);
  if (found.length === 0) {
    return annotations
      .filter(({ message }) => !saysNothing.test(message))
      .map(({ file = "", message }) => ({ message: message.slice(0, maxLine), context: `${file}\n${message}` }));
  }
  const unexplained = steps
    .filter(({ lines, symptoms }) => symptoms.length === 0 && saysNothing.test(lines.at(-1) ?? ""))
    .map(() => ({ test: "(another step)", message: "", context: "" }));
  // Runners repeat a failure in their summary.
  return [
    ...new Map([...found, ...unexplained].map((it: Symptom) => [it.test ? signature(it) : it.context, it])).values(),
  ];
}

/** A job may go on after a step has failed, so its log is cut after each such step. */
function stepsOf(lines: readonly string[]): string[][] {
  const ends = lines.flatMap((line, index) => (saysNothing.test(line) ? [index + 1] : []));
  return [0, ...ends].map((start, index) => lines.slice(start, ends[index]));
}

function symptomsIn(lines: readonly string[]): Symptom[] {
  const errors = lines.filter((line) => [toolError, compilerError, runError].some((it) => it.test(line)));
  return [...testSymptoms(lines), ...goSymptoms(lines), ...errors.map((line) => ({ message: line, context: line }))];
}

/** Equal for the same failure in two runs: it drops times, addresses, ids and line numbers, but no compared value. */
export const signature = ({ place = "", test = "", message }: Symptom) =>
  `${place}\n${test}\n${message}`
    .replace(/\d{4}[-/]\d\d[-/]\d\d[T ][\d:.,]+Z?|\b[\d.]+ ?m?s\b|0x[0-9a-f]+|\b[0-9a-f-]{32,}\b/gi, "")
    .replace(/(\.\w+|localhost|::1\]?)(:\d+(:\d+)?|\(\d+,\d+\))/g, "$1")
    .replace(/\/tmp\/\S+/g, "");
