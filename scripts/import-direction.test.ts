import { expect, test } from "vitest";
import { importProblems } from "./import-direction.ts";

const importing = (folder: string) => `import { x } from "../${folder}/x.ts";`;

test("imports may point down, stay in a folder, or name a package", () => {
  const text = `${importing("contract")} import "./b.ts"; import "node:fs"; // ${importing("cli")}`;
  expect(importProblems({ "src/api/a.ts": text, "src/critic/a.ts": importing("markdown") })).toEqual([]);
});

test.each([
  'import { x } from "../../rules/x.ts";',
  'import type { X } from "../../rules/x.ts";',
  'export type { X } from "../../rules/x.ts";',
  'export * from "../../rules/x.ts";',
  'async function load() { await import("../../rules/x.ts"); }',
  'type X = import("../../rules/x.ts").X;',
])("an import that points up is found: %s", (text) => {
  expect(importProblems({ "src/api/deep/a.ts": text })).toEqual([
    "src/api/deep/a.ts imports src/rules/x.ts: imports point down the list of folders",
  ]);
});

test.each(["threads", "rules", "api", "github"])("the critic may not import src/%s/, though it is lower", (folder) => {
  expect(importProblems({ "src/critic/a.ts": importing(folder) })).toEqual([expect.stringContaining("the critic")]);
});

test("folders on one row may import each other until that closes a cycle", () => {
  const chain = { "src/candidates/a.ts": importing("gate"), "src/gate/a.ts": importing("threads") };
  expect(importProblems(chain)).toEqual([]);
  expect(importProblems({ ...chain, "src/threads/a.ts": importing("candidates") })).toHaveLength(3);
});

test("tests may import anything, but the product may not import them", () => {
  expect(importProblems({ "src/api/a.test.ts": importing("cli"), "src/api/tester.ts": importing("cli") })).toEqual([]);
  expect(importProblems({ "src/api/a.ts": 'import "./tester.ts"; import "../../test/x.ts";' })).toHaveLength(2);
});

test("a module that is merely named after tests is product code", () => {
  expect(importProblems({ "src/cli/a.ts": 'import "../stages/test.ts"; import "../gate/run-test.ts";' })).toEqual([]);
  expect(importProblems({ "src/stages/test.ts": importing("cli") })).toHaveLength(1);
});

test("nothing escapes the check: not a new folder, a computed import or a file that does not parse", () => {
  expect(importProblems({ "src/utils/a.ts": "" })).toEqual(["src/utils/a.ts is in no folder of the list"]);
  expect(() => importProblems({ "src/api/a.ts": "await import(name);" })).toThrow("computed");
  expect(() => importProblems({ "src/api/a.ts": "import {" })).toThrow("src/api/a.ts");
});
