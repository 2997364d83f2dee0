import { expect, test } from "vitest";
import type { SuiteConfig } from "../../src/contract/test-config.ts";
import type { Files } from "../support/files.ts";
import { type Case, type Language, languages, node } from "./languages.ts";
import { fixed, gateAfter, projectIn, trueFix, verdicts } from "./project.ts";

const [, vitest, jest, pytest, go] = languages as [Language, Language, Language, Language, Language];
const adds: Case = ["add(2, 3)", 5];
const doubles: Case = ["double(2, 0)", 4];

const gateOf = (language: Language, base: Files, change: Files, suite: SuiteConfig = {}) =>
  gateAfter(projectIn(language, base, { tests: { runs: 1, ...suite } }), change);
const untestedFix = (language: Language) => ({
  ...language.library(fixed),
  [language.testFile("calc")]: language.tests({ doubles }),
});
const inconclusive = (reason: string) => ({ result: "INCONCLUSIVE", reason: expect.stringContaining(reason) });

const install = { setup: "if grep -q kit package.json; then mkdir node_modules; touch node_modules/kit.js; fi" };
const withKit = { "package.json": { type: "module", dependencies: { kit: "1" } } };
const needsKit = 'import { createRequire } from "node:module"; createRequire(import.meta.url)("kit");\n';
const usingKit = (cases: Record<string, Case>) => ({ "src/a.test.js": needsKit + node.tests(cases) });

test.each<[string, Files, Files, string, string]>([
  ["proves nothing", {}, { ...node.library(fixed), ...usingKit({ doubles }) }, "INCONCLUSIVE", "passes-anyway"],
  ["hides no proof", {}, { ...node.library(fixed), ...usingKit({ adds }) }, "PASSED", "proves-fix"],
  ["is no fix", {}, usingKit({ doubles }), "SKIPPED", "passes-anyway"],
  [
    "is the fix, if the code lacked it",
    { "src/shared.js": needsKit },
    { "src/a.test.js": node.tests({ doubles }) },
    "PASSED",
    "builds-only-with-fix",
  ],
])("a package that comes with a test %s", async (_, base, change, result, verdict) => {
  const gate = await gateOf(node, base, { ...withKit, ...change }, install);
  expect([gate.result, Object.values(verdicts(gate))]).toEqual([result, [verdict]]);
});

const grouped = (group: string) => ({
  ...node.library(fixed),
  "src/a.test.js": `import { after, describe, it } from "node:test"; import assert from "node:assert";
    import { add } from "./calc.js"; describe("group", ${group});`,
});

test.each([
  [
    "a failure with the fix",
    "() => { after(() => assert.equal(add(1, 1), 0)); it('a', () => assert.equal(add(1, 1), 2)); }",
    "none of its tests",
  ],
  ["a failure without it", "() => { after(() => assert.equal(add(1, 1), 2)); it('a', () => {}); }", "outside any test"],
  [
    "a time-out",
    "{ timeout: 300 }, () => { it('a', () => add(1, 1) || new Promise((go) => setTimeout(go, 500))); }",
    "timed out",
  ],
])("%s that belongs to no test is inconclusive", async (_, group, reason) => {
  expect(await gateOf(node, {}, grouped(group))).toMatchObject(inconclusive(reason));
});

test("a coverage threshold is no failure", async () => {
  const command = `sh -c 'node "$@"; echo Coverage for lines does not meet global threshold; exit 1' sh`;
  expect((await gateOf(node, {}, trueFix(), { command })).result).toBe("PASSED");
});

const unused = "// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing\n\nexports[`old 1`] = `1`;\n";

test.each<[string, Files]>([
  ["a helper among its tests", { "src/__tests__/helper.js": "" }],
  ["an unused snapshot", { "src/__snapshots__/add.test.js.snap": unused }],
])("jest fails over %s, and the gate does not", async (_, files) => {
  expect((await gateOf(jest, {}, { ...trueFix(jest), ...files })).result).toBe("PASSED");
});

test("a fix that shares a file with its test is not called untested", async () => {
  const change = { "src/calc.js": `${node.library(fixed)["src/calc.js"]}// import.meta.vitest\n`, "index.js": "" };
  const gate = await gateOf(node, {}, { ...untestedFix(node), ...change }, { files: ["src/**"] });
  expect(gate).toMatchObject(inconclusive("src/calc.js holds code"));
});

test("nor is one whose test the runner's config leaves out", async () => {
  const base = { "vitest.config.js": 'export default { test: { exclude: ["**/add.*"] } };' };
  const gate = await gateOf(vitest, base, { ...untestedFix(vitest), ...trueFix(vitest) });
  expect(gate).toMatchObject(inconclusive("no test ran from src/add.test.js"));
});

test.skipIf(!pytest.installed)("nor one whose test pytest deselects", async () => {
  const change = { ...pytest.library(fixed), "test_a.py": pytest.tests({ adds, doubles }) };
  const gate = await gateOf(pytest, { "pytest.ini": "[pytest]\naddopts = -k doubles" }, change);
  expect(gate).toMatchObject(inconclusive("left some tests out"));
});

test.skipIf(!pytest.installed)("pytest imports a changed project of a monorepo from the scratch tree", async () => {
  const base = { "libs/sums/pyproject.toml": "", "libs/sums/src/sums.py": "two = 3" };
  const change = {
    "libs/sums/src/sums.py": "two = 2",
    "app/test_a.py": "import sums\ndef test_a(): assert sums.two == 2",
  };
  expect((await gateOf(pytest, base, change)).result).toBe("PASSED");
});

test.skipIf(!go.installed)("a Go package that is all behind a build tag is skipped, not broken", async () => {
  const tagged = '//go:build slow\n\npackage slow\nimport "testing"\nfunc Test_slow(t *testing.T) {}\n';
  const gate = await gateOf(go, {}, { ...trueFix(go), "slow/a_test.go": tagged });
  expect([gate.result, verdicts(gate)]).toEqual(["PASSED", { adds: "proves-fix", "": "no-result" }]);
});

test.skipIf(!go.installed)("an old failure in a Go file that a new suite method drew in is the base's", async () => {
  const base = { "calc/old_test.go": go.tests({ old: ["double(2, 0)", 5] }) };
  const withMethod = `${go.tests({ adds })}type suite struct{}\nfunc (suite) TestMore() {}\n`;
  const gate = await gateOf(go, base, { ...go.library(fixed), "calc/add_test.go": withMethod });
  expect([gate.result, verdicts(gate)]).toEqual(["PASSED", { adds: "proves-fix", old: "already-failing" }]);
});

test.skipIf(!go.installed)("a Go module that cannot be downloaded is not the change's fault", async () => {
  const base = { "go.mod": "module example.com/calc\ngo 1.19\nrequire example.com/kit v1.0.0\n" };
  const change = { "more/a_test.go": 'package more\nimport _ "example.com/kit"\n' };
  const gate = await gateOf(go, base, change, { command: `GOFLAGS=-mod=mod ${go.suite.command}` });
  expect([gate.result, verdicts(gate)]).toEqual(["INCONCLUSIVE", { "(build or load)": "cannot-build" }]);
});
