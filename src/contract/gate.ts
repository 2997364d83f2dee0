import { type Static, Type } from "@sinclair/typebox";
import { Closed, FilePath, OneOf, SchemaVersion } from "./common.ts";

export const GateResult = OneOf(["PASSED", "FAILED", "SKIPPED", "INCONCLUSIVE"]);
export type GateResult = Static<typeof GateResult>;

/** What one test did on one tree, over all its runs there. */
export const TestStatus = OneOf(["passed", "failed", "skipped", "flaky", "not-built", "timed-out", "not-run"]);
export type TestStatus = Static<typeof TestStatus>;

export const TestVerdict = OneOf([
  "broken-by-fix",
  "fails",
  "proves-fix",
  "builds-only-with-fix",
  "timed-out",
  "cannot-build",
  "flaky",
  "already-failing",
  "no-result",
  "passes-anyway",
  "skipped",
]);
export type TestVerdict = Static<typeof TestVerdict>;

const testName = { suite: Type.String(), file: Type.Optional(FilePath), name: Type.String() };
const Message = Type.Optional(Type.String({ description: "The runner's words, which the code under test controls" }));

export const GateTest = Closed({
  ...testName,
  withoutFix: TestStatus,
  withFix: TestStatus,
  verdict: TestVerdict,
  message: Message,
  regression: Type.Optional(Type.Literal(true, { description: "Run only because it came with an earlier bug fix" })),
});
export type GateTest = Static<typeof GateTest>;

export const RemovedTest = Closed({ ...testName, how: OneOf(["deleted", "disabled"]) });
export type RemovedTest = Static<typeof RemovedTest>;

/** Why a suite gave no answer, or only part of one. */
export const RunProblem = Closed({ suite: Type.String(), reason: Type.String(), output: Type.String() });
export type RunProblem = Static<typeof RunProblem>;

export const RegressionMatch = Closed({
  result: OneOf(["REVERT", "OVERLAP"]),
  file: FilePath,
  fix: Closed({ id: Type.String(), title: Type.String(), url: Type.Optional(Type.String()) }),
  lines: Type.Array(Type.String(), { description: "What that fix added and this change removes" }),
  tests: Type.Array(FilePath, { description: "The test files of that fix" }),
});
export type RegressionMatch = Static<typeof RegressionMatch>;

export const Regressions = Closed({
  schemaVersion: SchemaVersion,
  result: OneOf(["REVERT", "OVERLAP", "CLEAN"]),
  matches: Type.Array(RegressionMatch),
});
export type Regressions = Static<typeof Regressions>;

const trialKeys = {
  result: GateResult,
  reason: Type.String(),
  tests: Type.Array(Closed({ ...testName, status: TestStatus, message: Message })),
  problems: Type.Array(RunProblem),
};

/** Some tests, run on one tree. */
export const Trial = Closed(trialKeys);
export type Trial = Static<typeof Trial>;

export const DeepTests = Closed({ ...trialKeys, categories: Type.Array(Type.String()) });
export type DeepTests = Static<typeof DeepTests>;

export const Gate = Closed({
  schemaVersion: SchemaVersion,
  result: GateResult,
  reason: Type.String(),
  platform: Type.Optional(Type.String()),
  fixFiles: Type.Array(FilePath),
  testFiles: Type.Array(FilePath),
  tests: Type.Array(GateTest),
  removed: Type.Array(RemovedTest),
  problems: Type.Array(RunProblem),
  regressions: Type.Optional(Regressions),
  deep: Type.Optional(DeepTests),
});
export type Gate = Static<typeof Gate>;
