import type { FileChange } from "../contract/session.ts";
import { looksLikeTest, pathsOf, presentFiles, roleOf, testsOf } from "./roles.ts";
import type { Selection } from "./run-suite.ts";
import { runsOn, type Suite } from "./suites.ts";
import type { Verdict } from "./verdict.ts";

export interface PlanInput {
  changes: readonly FileChange[];
  suites: readonly Suite[];
  /** Its tests are no part of the fix, though the gate does not run them. */
  deepSuite?: Suite | undefined;
  platform: string | undefined;
  /** The test files of earlier bug fixes. */
  regressionTests: readonly string[];
  headFiles(): readonly string[];
}

export interface GatePlan {
  suites: readonly Suite[];
  /** What goes back to its state on the base. */
  takenOut: string[];
  fixFiles: string[];
  /** The changed test files that run. */
  testFiles: string[];
  selections: Selection[];
  missingTests?: Verdict | undefined;
}

const missingTestsConfig =
  "No tests are configured. On the base branch, add to .github/countersign.yml a line such as " +
  "`tests: { runner: vitest, setup: npm ci }`. The runners are node, vitest, jest, pytest, go and dotnet; " +
  "for any other, give `run` and `report`.";

export function planGate(input: PlanInput): GatePlan {
  const { changes, suites, deepSuite, platform, regressionTests } = input;
  const known = deepSuite ? [...suites, deepSuite] : suites;
  const withRole = (...roles: string[]) => pathsOf(changes).filter((file) => roles.includes(roleOf(file, known)));
  const changed = presentFiles(changes);
  const surviving = new Set(regressionTests.length > 0 ? input.headFiles() : []);
  const wanted = [...new Set([...changed, ...regressionTests.filter((file) => surviving.has(file))])];
  const here = suites.filter((suite) => runsOn(suite, platform));
  const testFiles = [...new Set(here.flatMap((suite) => testsOf(suite, changed)))];
  const fixFiles = withRole("fix");
  return {
    suites,
    takenOut: withRole("fix", "prose"),
    fixFiles,
    testFiles,
    selections: here
      .map((suite) => ({ suite, files: testsOf(suite, wanted), fixFiles }))
      .filter(({ files }) => files.length > 0),
    missingTests:
      onOtherPlatform(suites, changed, testFiles) ??
      (testFiles.length === 0 ? explainNoTests(input, changed) : undefined),
  };
}

function onOtherPlatform(suites: readonly Suite[], changed: string[], running: string[]): Verdict | undefined {
  const suite = suites.find((it) => testsOf(it, changed).some((file) => !running.includes(file)));
  return suite && { result: "INCONCLUSIVE", reason: `Some changed tests run only on the platform ${suite.platform}.` };
}

function explainNoTests({ suites, headFiles }: PlanInput, changed: readonly string[]): Verdict {
  if (suites.length === 0) return { result: "SKIPPED", reason: missingTestsConfig };
  const stray = changed.find(looksLikeTest);
  if (stray === undefined) return { result: "SKIPPED", reason: "No test was added or changed." };
  return suites.some((suite) => headFiles().some(suite.isTest))
    ? { result: "SKIPPED", reason: `No suite's \`files\` match ${stray}, and no other test was added or changed.` }
    : {
        result: "INCONCLUSIVE",
        reason: `The \`files\` of \`tests\` match nothing in the repository, not even ${stray}.`,
      };
}
