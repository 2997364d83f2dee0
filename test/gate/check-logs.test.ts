import { expect, test } from "vitest";
import type { Check } from "../../src/gate/checks/check.ts";
import { classifyChecks } from "../../src/gate/checks/classify.ts";
import { runCommand } from "../../src/gate/command.ts";
import { withoutSecrets } from "../../src/gate/environment.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { type Case, type Language, languages, node } from "./languages.ts";
import { buggy } from "./project.ts";

const styles: Record<string, string[]> = {
  node: ["--test --test-reporter=tap", "--test --test-reporter=spec"],
  vitest: ["run"],
  jest: [""],
  pytest: [""],
  go: ["./...", "-v ./..."],
};
const cases: Record<string, Case> = { adds: ["add(2, 3)", 5], doubles: ["double(2, 0)", 4] };

for (const language of languages) {
  test.skipIf(!language.installed).each(styles[language.title] ?? [])(
    `failures are told apart in the log of the real ${language.title} %s`,
    async (flags) => {
      const cwd = folderWith({ ...language.project, [language.testFile("calc")]: language.tests(cases) });
      const base = [{ sha: "1".repeat(40), checks: [await check(language, cwd, flags, buggy)] }];
      const causesWith = async (functions: Record<string, string>) =>
        classifyChecks({ checks: [await check(language, cwd, flags, functions)], base, changedFiles: [] }).failures;
      expect(await causesWith({ ...buggy, double: "a * 2 + 1" })).toMatchObject([
        { test: expect.stringContaining("doubles"), cause: "needs-person" },
        { test: expect.stringContaining("adds"), cause: "unrelated" },
      ]);
      expect(await causesWith({ ...buggy, add: "a" })).toMatchObject([{ cause: "needs-person" }]);
    },
  );
}

async function check(
  language: Language,
  cwd: string,
  flags: string,
  functions: Record<string, string>,
): Promise<Check> {
  writeFiles(cwd, language.library(functions));
  const script = `${language === node ? "node" : language.suite.command} ${flags}`;
  const env = { ...withoutSecrets(process.env), CI: "true", PYTHONPATH: cwd };
  const { output } = await runCommand({ script, args: [], cwd, env, timeoutMs: 100_000 });
  return { name: "test", state: "failed", log: output };
}
