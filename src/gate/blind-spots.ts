import type { Evidence } from "./judge.ts";
import { isNamedForTests, looksLikeTest } from "./roles.ts";
import { textIn } from "./runners/declared.ts";

const inlineTests = /import\.meta\.vitest|#\[cfg\(test\)\]|^\s*>>> /m;

/** Whether a test file holds the code that it tests, so that a fix in it cannot be taken out. */
export const holdsCode = (root: string, file: string) => !isNamedForTests(file) && inlineTests.test(textIn(root, file));

/** Why tests that pass on both sides may not be the whole story of a suite. `files` are its changed test files. */
export function blindSpotOf({ suite, withoutFix, withFix }: Evidence, files: readonly string[]): string | undefined {
  if (withoutFix.unloaded.length > 0 || withoutFix.strays(suite).length > 0) {
    return "without it the run failed outside any test";
  }
  if (withFix.runs.some(({ filtered }) => filtered)) return "the runner's own settings left some tests out";
  const ran = new Set(withFix.tests.filter(({ status }) => status !== "skipped").map(({ file }) => file));
  const idle = ran.has(undefined) ? undefined : files.find((file) => looksLikeTest(file) && !ran.has(file));
  return idle && `no test ran from ${idle}`;
}
