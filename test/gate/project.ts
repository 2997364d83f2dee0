import type { Config } from "../../src/contract/config.ts";
import { Gate } from "../../src/contract/gate.ts";
import { validate } from "../../src/contract/validate.ts";
import { localSession } from "../../src/stages/local.ts";
import { testLocally } from "../../src/stages/test.ts";
import { commit, type Files, git, repositoryWith } from "../support/files.ts";
import { type Language, node } from "./languages.ts";

export const buggy = { add: "a - b", double: "a * 2" };
export const fixed = { ...buggy, add: "a + b" };

/** A repository whose `add` subtracts, on a branch off `main`. */
export function projectIn(language: Language, files: Files = {}, config: Config = {}): string {
  const tests = Array.isArray(config.tests) ? config.tests : { ...language.suite, runs: 2, ...config.tests };
  const root = repositoryWith({
    ...language.project,
    ...language.library(buggy),
    ".github/countersign.yml": { ...config, tests },
    ...files,
  });
  git(root, "switch", "--quiet", "--create", "change");
  return root;
}

export const trueFix = (language = node, name = "add"): Files => ({
  ...language.library(fixed),
  [language.testFile(name)]: language.tests({ adds: ["add(2, 3)", 5] }),
});

interface Options {
  head?: string;
  platform?: string;
  fixClaimed?: boolean;
}

export async function gateIn(cwd: string, options: Options = {}): Promise<Gate> {
  const { head, platform, ...claim } = { fixClaimed: true, ...options };
  const { session, git } = await localSession({ cwd, base: "main", head, options: platform ? { platform } : {} });
  return validate(Gate, JSON.parse(JSON.stringify(await testLocally(session, git, claim))), "the gate's result");
}

export const gateAfter = (root: string, change: Files, options: Options = {}) =>
  gateIn(root, { head: commit(root, change), ...options });

/** Each test's verdict, by its name without the runner's prefix. */
export const verdicts = ({ tests }: Gate) =>
  Object.fromEntries(tests.map(({ name, verdict }) => [name.replace(/^test_/i, ""), verdict]));
