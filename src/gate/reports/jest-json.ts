import { Type } from "@sinclair/typebox";
import { parseValid } from "../../contract/validate.ts";
import { failure, fullName, mergeReports, type Report, type TestResult, unasked } from "./report.ts";

const JestReport = Type.Object({
  snapshot: Type.Optional(Type.Object({ failure: Type.Optional(Type.Boolean()) })),
  testResults: Type.Array(
    Type.Object({
      name: Type.String(),
      status: Type.String(),
      message: Type.Optional(Type.String()),
      assertionResults: Type.Array(
        Type.Object({
          ancestorTitles: Type.Array(Type.String()),
          title: Type.String(),
          status: Type.String(),
          failureMessages: Type.Optional(Type.Union([Type.Array(Type.String()), Type.Null()])),
        }),
      ),
    }),
  ),
});

const emptyFile = /No test (suite )?found in|Your test suite must contain at least one test/;
// Vitest reports a time-out with the stack of the place where the test was declared, under this stand-in message.
const vitestTimeout = /^Error: STACK_TRACE_ERROR/;

/** Jest's JSON, which vitest writes too. `fileOf` turns away the files that were not asked for. */
export function readJestJson(json: string, fileOf: (path: string) => string | undefined): Report {
  const { testResults, snapshot } = parseValid(JestReport, json, "the report");
  const report = mergeReports(
    testResults.flatMap(({ name, status, message = "", assertionResults }): Report[] => {
      const file = fileOf(name);
      if (file === undefined) return [unasked(status)];
      const tests = assertionResults.map((test): TestResult => {
        const named = { file, name: fullName([...test.ancestorTitles, test.title]) };
        if (test.status !== "failed") return { ...named, status: test.status === "passed" ? "passed" : "skipped" };
        const words = test.failureMessages?.join("\n") ?? "";
        return { ...named, ...(vitestTimeout.test(words) ? { status: "timed-out" } : failure(words)) };
      });
      const excused = emptyFile.test(message);
      const explained = excused || assertionResults.some((test) => test.status === "failed");
      if (status !== "failed" || explained) return [{ tests, unloaded: [], excused }];
      // After a failed hook, vitest calls the tests that it could not start skipped.
      return [{ tests: tests.filter((test) => test.status === "passed"), unloaded: [{ file, message }] }];
    }),
  );
  return { ...report, excused: report.excused || snapshot?.failure };
}
