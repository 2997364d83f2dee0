import type { FileChange } from "../contract/session.ts";
import { matcher } from "../source/globs.ts";
import type { Suite } from "./suites.ts";

/** Tests and their support stay when the fix is taken out. Prose goes with the fix, but is no fix by itself. */
export type Role = "test" | "support" | "prose" | "fix";

export const looksLikeTest = matcher([
  "**/*{.test,.spec}.{js,jsx,cjs,mjs,ts,tsx,cts,mts}",
  "**/*_{test,spec}.{go,py,rb,js,ts,rs,c,cc,cpp,exs,dart}",
  "**/test_*.py",
  "**/*{Test,Tests}.{cs,fs,vb,java,kt,swift,php,scala}",
]);

const looksLikeSupport = matcher([
  "**/{test,tests,Tests,__tests__,__mocks__,__snapshots__,__fixtures__,testdata,test-utils,testutil}/**",
  "**/*{.Tests,.UnitTests,.IntegrationTests,TestCases}*/**",
  "**/{conftest.py,pytest.ini,*.snap,setupTests.*,test-{utils,helper,helpers,setup}.*}",
  "**/{jest,vitest}.{config,setup,workspace}.*",
]);

const looksLikeProse = matcher([".github/**", "**/*.{md,mdx,rst,png,jpg,jpeg,gif}", "**/{LICENSE,CHANGELOG,NOTICE}"]);

export function roleOf(file: string, suites: readonly Suite[]): Role {
  if (suites.some((suite) => suite.isTest(file) && !suite.isSupport(file))) return "test";
  if (suites.some((suite) => suite.isSupport(file)) || looksLikeTest(file) || looksLikeSupport(file)) return "support";
  return looksLikeProse(file) ? "prose" : "fix";
}

/** Both ends of a rename, which may have different roles. */
export const pathsOf = (changes: readonly FileChange[]) =>
  changes.flatMap(({ file, from }) => (from === undefined ? [file] : [from, file]));

export const presentFiles = (changes: readonly FileChange[]) =>
  changes.filter(({ status }) => status !== "deleted").map(({ file }) => file);

/** Those of `files` that `suite` runs. */
export const testsOf = (suite: Suite, files: readonly string[]) =>
  files.filter((file) => roleOf(file, [suite]) === "test");
