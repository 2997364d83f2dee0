import { expect, test } from "vitest";
import type { Check } from "./check.ts";
import { classifyChecks } from "./classify.ts";

const exit = "##[error]Process completed with exit code 1.";
const red = (log: string): Check => ({ name: "test", state: "failed", log: `${log}\n${exit}\nCleaning up` });
const verdictOf = (log: string, baseLog: string, changedFiles: string[] = []) =>
  classifyChecks({ checks: [red(log)], base: [{ sha: "1", checks: [red(baseLog)] }], changedFiles }).verdict;

const jest = (file: string, reason = "no") => `FAIL ${file} (5.1 s)\n  ● works\n\n    ${reason}\n`;
const tap = (file: string) => `not ok 1 - works\n  ---\n  location: '/w/${file}:1:2'\n  error: 'no'\n  code: 'E'\n`;
const spec = (file: string) => `test at ${file}:1:2\n✖ works (1.5ms)\n  Error: no\n`;
const go = (place: string) => `--- FAIL: TestA (0.00s)\n    a_test.go:3: no\nFAIL\nFAIL\t${place}\t0.1s\n`;
const goVerbose = (got: number) =>
  `=== RUN   TestA\n=== RUN   TestA/b\n    a_test.go:3: got ${got}\n    a_test.go:4: done\n--- FAIL: TestA (0.00s)\n    --- FAIL: TestA/b (0.00s)\nFAIL\nFAIL\tm/a\t0.1s\n`;
const vitest = " FAIL  a.test.js > a\n FAIL  a.test.js > b\nError: no\n⎯⎯⎯[1/2]⎯\n";
const pytest = (reason: string, id = "a") => `FAILED a.py::test_a[${id}] - ${reason}\n1 failed, 2 passed in 0.1s\n`;
const longDiff = "- 0,\n".repeat(40);

test.each([
  ["a jest test of the same name", jest("b.test.js") + jest("a.test.js"), jest("a.test.js")],
  ["a TAP test of the same name", tap("b.js") + tap("a.js"), tap("a.js")],
  ["a node:test test of the same name", spec("b.js") + spec("a.js"), `✖ works (2ms)\nℹ fail 1\n${spec("a.js")}`],
  ["a Go test of the same name", go("m/b") + go("m/a"), go("m/a")],
  ["a Go package that crashes", `panic: test timed out after 2s\nFAIL\tm/b\t2.0s\n${go("m/a")}`, go("m/a")],
  ["a Go package with an import cycle", `FAIL\tm/b [setup failed]\n${go("m/a")}`, go("m/a")],
  ["another value in `go test -v`", goVerbose(2), goVerbose(1)],
  ["an unhandled error", `${vitest}⎯⎯⎯⎯ Unhandled Rejection ⎯⎯⎯⎯⎯\nError: new`, vitest],
  ["a difference far down", jest("a.test.js", `${longDiff}+ 2`), jest("a.test.js", `${longDiff}+ 1`)],
  ["a value after a colon", pytest('got {"a":2}'), pytest('got {"a":1}')],
  ["a parameter with a dash", pytest("no", "1 - 2") + pytest("no", "1 - 3"), pytest("no", "1 - 3")],
  ["a crash of Python", `${pytest("no")}b.py Fatal Python error: Aborted`, pytest("no")],
  ["another step", `${pytest("no")}${exit}\nCode style issues found`, pytest("no")],
])("%s does not hide behind a failure of the base", (_, log, baseLog) => {
  expect([verdictOf(baseLog, baseLog), verdictOf(log, baseLog)]).toEqual(["ready", "needs-person"]);
});

test("lines, times and totals may differ in the same failure", () => {
  const log = (n: number) => pytest(`2027/01/0${n} 10:00:0${n} a.py:${n} localhost:500${n}`).replace("2 p", `${n} p`);
  expect(verdictOf(log(3), log(4))).toBe("ready");
});

test("a failure whose traceback passes through a changed file is not unrelated", () => {
  const log = `____ test_a[a] ____\nsrc/sums.py:3: ValueError\n=== short test summary info ===\n${pytest("no")}`;
  expect(verdictOf(log, log, ["src/sums.py"])).toBe("needs-person");
});
