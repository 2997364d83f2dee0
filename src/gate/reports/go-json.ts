import { Type } from "@sinclair/typebox";
import { jsonLines } from "./json-lines.ts";
import type { Report, TestResult } from "./report.ts";

const GoEvent = Type.Object({
  Action: Type.String(),
  Test: Type.Optional(Type.String()),
  Output: Type.Optional(Type.String()),
});

const statuses: Record<string, TestResult["status"]> = { pass: "passed", fail: "failed", skip: "skipped" };
const framing = /^\s*(=== [A-Z]+|--- [A-Z]+:) /;

/** `go test -json` for one package. `files` holds the file of each test function that was asked for. */
export function readGoJson(text: string, files: ReadonlyMap<string, string>, stderr: string): Report {
  // The package's own events have no test name.
  const seen = new Map<string, { status?: TestResult["status"]; output: string }>();
  for (const { Action, Test = "", Output = "" } of jsonLines(GoEvent, text)) {
    const entry = seen.get(Test) ?? { output: "" };
    if (Object.hasOwn(statuses, Action)) entry.status = statuses[Action];
    if (!framing.test(Output)) entry.output += Output;
    seen.set(Test, entry);
  }
  const whole = seen.get("");
  seen.delete("");
  // Before Go 1.24, a package that does not build has no event at all.
  if (seen.size === 0 && (!whole || whole.status === "failed")) {
    return { tests: [], unloaded: [{ message: `${stderr}${whole?.output ?? ""}` }] };
  }
  // A test that never ended took the process with it, or was still running when we stopped it.
  const unfinished = whole?.status ? "failed" : "timed-out";
  const above = (name: string) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index));
  const parents = new Set([...seen.keys()].flatMap(above));
  const excused = new Set(
    [...seen].flatMap(([name, { status }]) => (status === "passed" || status === "skipped" ? [] : above(name))),
  );
  // Where a panic has an owner, the tests that it cut off have no result.
  const panicked = [...seen.values()].some(({ status, output }) => status && /^panic: /m.test(output));
  const judged = [...seen].filter(([, { status }]) => status || !panicked);
  const tests = judged.map(([name, { status = unfinished, output }]): TestResult => {
    const named = { file: files.get(name.split("/")[0] ?? ""), name, parent: parents.has(name) };
    return excused.has(name) ? { ...named, status: "passed" } : { ...named, status, message: output };
  });
  const cutShort = panicked || [...seen.values()].some(({ status }) => !status);
  return { tests, unloaded: [], cutShort };
}
