import { Type } from "@sinclair/typebox";
import { jsonLines } from "./json-lines.ts";
import { failure, fullName, type Report, type TestResult } from "./report.ts";

const NodeEvent = Type.Object({
  path: Type.String(),
  type: Type.String(),
  name: Type.Optional(Type.String()),
  nesting: Type.Optional(Type.Integer({ minimum: 0, maximum: 1000 })),
  kind: Type.Optional(Type.String()),
  skipped: Type.Optional(Type.Boolean()),
  failureType: Type.Optional(Type.String()),
  message: Type.Optional(Type.String()),
});

/** The events of node:test, as the driver in `runners/node.ts` writes them. */
export function readNodeEvents(text: string, fileOf: (path: string) => string | undefined): Report {
  const report: Report = { tests: [], unloaded: [] };
  const states = new Map<string, { open: string[]; lastNesting: number; stderr: string; cancelled: TestResult[] }>();
  for (const { path, type, name = "", nesting = 0, message = "", ...event } of jsonLines(NodeEvent, text)) {
    const state = states.get(path) ?? { open: [], lastNesting: 0, stderr: "", cancelled: [] };
    states.set(path, state);
    if (type === "test:stderr") state.stderr += message;
    if (type === "test:start") state.open = [...state.open.slice(0, nesting), name];
    if (type !== "test:pass" && type !== "test:fail") continue;

    const file = fileOf(path);
    const parent = state.lastNesting > nesting;
    state.lastNesting = nesting;
    const failed = type === "test:fail" && event.failureType !== "subtestsFailed" && !event.skipped;
    // Tests that were cancelled because their group ran out of time have not failed.
    if (failed && failure(message).status === "timed-out")
      for (const test of state.cancelled) test.status = "timed-out";
    if (nesting === 0) state.cancelled = [];
    // Node reports a file as a test of its own when it holds none, or when its process dies.
    const isFile = nesting === 0 && name === path;
    if (isFile || (event.kind === "suite" && !event.skipped)) {
      if (failed && !parent) report.unloaded.push({ file, message: (isFile && state.stderr) || message });
      continue;
    }
    const outcome: Pick<TestResult, "status"> = failed
      ? failure(message)
      : { status: event.skipped ? "skipped" : "passed" };
    const test = { file, name: fullName([...state.open.slice(0, nesting), name]), parent, ...outcome };
    if (failed && nesting > 0 && event.failureType === "cancelledByParent") state.cancelled.push(test);
    report.tests.push(test);
  }
  return report;
}
