import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Config } from "../../src/contract/config.ts";
import { choosePlatform } from "../../src/gate/platform.ts";
import { suiteFrom, suitesOf } from "../../src/gate/suites.ts";
import { parseConfig } from "../../src/stages/config.ts";
import { commit, folderWith } from "../support/files.ts";
import { type Case, node } from "./languages.ts";
import { buggy, fixed, gateAfter, gateIn, projectIn, trueFix, verdicts } from "./project.ts";

const once = { tests: { runs: 1 } };
const adds: Case = ["add(2, 3)", 5];
const doubles: Case = ["double(2, 0)", 4];
const wrong: Case = ["double(2, 0)", 5];
const file = node.testFile("calc");
const junit = "node --test --test-reporter=junit --test-reporter-destination=report.xml";
const running = (run: string, report = "report.xml"): Config => ({ tests: [{ run, report, runs: 1 }] });

test.each([`${junit} {files}`, `${junit} "{files}"`, junit])("`run: %s` is judged by its JUnit report", async (run) => {
  const gate = await gateAfter(projectIn(node, {}, running(run)), trueFix(node, "a $(b) c"));
  expect(gate).toMatchObject({ result: "PASSED", tests: [{ name: "test > adds", verdict: "proves-fix" }] });
});

test("a file whose name starts with a dash is not an option", async () => {
  const change = { ...node.library(fixed), "-x.test.js": node.tests({ adds }).replace("./calc", "./src/calc") };
  expect((await gateAfter(projectIn(node, {}, once), change)).result).toBe("PASSED");
  const root = projectIn(node, {}, running("ls {files} && exit 0"));
  expect((await gateAfter(root, change)).problems[0]).toMatchObject({ output: "./-x.test.js" });
});

test("a command that runs every test is not blamed for one that already fails", async () => {
  const root = projectIn(node, { [file]: node.tests({ doubles, wrong }) }, running(junit));
  const gate = await gateAfter(root, trueFix());
  expect([gate.result, verdicts(gate)["test > wrong"]]).toEqual(["PASSED", "already-failing"]);
});

test.each([
  ["true", "wrote no report"],
  ["echo '<testsuite' > report.xml", "cannot be read"],
  ["no-such-program", "could not start"],
  ["kill -9 $$", "was killed"],
])("`run: %s` is inconclusive, whatever report was committed", async (run, reason) => {
  const root = projectIn(node, {}, running(run));
  const gate = await gateAfter(root, { ...trueFix(), "report.xml": '<testsuite><testcase name="a"/></testsuite>' });
  expect(gate).toMatchObject({ result: "INCONCLUSIVE", reason: expect.stringContaining(reason) });
});

test("the dotnet preset names the project and the changed classes, and reads their TRX", async () => {
  const calls = join(folderWith(), "calls");
  const standIn = `
    import fs from "node:fs";
    const [project, , filter, , , , results] = process.argv.slice(2);
    fs.writeFileSync(${JSON.stringify(calls)}, [project.split("/tree/")[1], filter].join(" "));
    const outcome = fs.readFileSync("Lib/Calc.cs", "utf8") === "fixed" ? "Passed" : "Failed";
    const classes = ["App.CalcTests", "App.OtherCalcTests"];
    fs.mkdirSync(results);
    fs.writeFileSync(results + "/run.trx", "\\ufeff<TestRun><Results>" +
      classes.map((it) => \`<UnitTestResult testId="\${it}" testName="\${it}.Adds" outcome="\${outcome}"/>\`).join("") +
      "</Results><TestDefinitions>" +
      classes.map((it) => \`<UnitTest id="\${it}"><TestMethod className="\${it}" name="Adds"/></UnitTest>\`).join("") +
      "</TestDefinitions></TestRun>");`;
  const files = { "dotnet.js": standIn, "Lib/Calc.cs": "buggy", "Lib.Tests/Lib.Tests.csproj": "<Project/>" };
  const root = projectIn(node, files, { tests: [{ runner: "dotnet", command: "node dotnet.js", runs: 1 }] });
  const source =
    "\ufeffnamespace App;\r\n// This class tests sums.\r\n[TestClass] public sealed class CalcTests {}\r\n";
  const gate = await gateAfter(root, { "Lib/Calc.cs": "fixed", "Lib.Tests/Sums/CalcTests.cs": source });
  expect(verdicts(gate)).toEqual({ "App.CalcTests > Adds": "proves-fix" });
  expect(readFileSync(calls, "utf8")).toBe("Lib.Tests/Lib.Tests.csproj FullyQualifiedName~CalcTests");
});

test("each suite runs its own files, in its folder, on its platform", async () => {
  const root = projectIn(
    node,
    {},
    {
      platforms: { linux: {}, windows: { aliases: ["win"] } },
      tests: [
        { name: "unit", runner: "node", files: ["src/add.test.js"], folder: "src", setup: "test -e calc.js", runs: 1 },
        { name: "desktop", runner: "node", files: ["src/desktop.test.js"], platform: "windows", runs: 1 },
      ],
    },
  );
  const elsewhere = await gateAfter(root, trueFix(node, "desktop"));
  expect(elsewhere).toMatchObject({
    result: "INCONCLUSIVE",
    platform: "linux",
    reason: expect.stringContaining("windows"),
  });
  const both = await gateAfter(root, trueFix(), { platform: "WIN" });
  expect(both).toMatchObject({
    result: "PASSED",
    platform: "windows",
    tests: [{ suite: "unit" }, { suite: "desktop" }],
  });
});

test("`files` that match nothing in the repository are inconclusive", async () => {
  const gate = await gateAfter(projectIn(node, {}, { tests: { files: ["tset/**"] } }), trueFix());
  expect(gate).toMatchObject({ result: "INCONCLUSIVE", reason: expect.stringContaining("match nothing") });
});

test("tests that pass either way fail only a change that claims a fix", async () => {
  const root = projectIn(node, {}, once);
  commit(root, { ...node.library({ ...buggy, double: "a + a" }), [file]: node.tests({ doubles }) }, "Simplify double");
  expect((await gateIn(root, { fixClaimed: undefined })).result).toBe("SKIPPED");
  commit(root, {}, "fix(calc): double large numbers");
  expect((await gateIn(root, { fixClaimed: undefined })).result).toBe("FAILED");
});

test("a new test that fails on both sides fails the gate, and one that failed on the base does not", async () => {
  const root = projectIn(node, { [file]: node.tests({ doubles, old: wrong }) }, once);
  const gate = await gateAfter(root, {
    ...node.library(fixed),
    [file]: node.tests({ adds, doubles, old: wrong, wrong }),
  });
  expect(verdicts(gate)).toMatchObject({ old: "already-failing", wrong: "fails" });
  expect(gate.result).toBe("FAILED");
});

test("a new test that is skipped leaves the fix unproven, not disproven", async () => {
  const root = projectIn(node, { [file]: node.tests({ doubles }) }, once);
  const gate = await gateAfter(root, { ...node.library(fixed), [file]: node.tests({ doubles, elsewhere: "skip" }) });
  expect([gate.result, verdicts(gate)]).toEqual(["INCONCLUSIVE", { doubles: "passes-anyway", elsewhere: "no-result" }]);
});

test("a renamed file loses no test, and a deleted one is listed", async () => {
  const [kept, other] = [node.tests({ doubles }), node.testFile("other")];
  const root = projectIn(node, { [file]: kept, [other]: "// Unlike the rest.\n" }, once);
  const gate = await gateAfter(root, { [file]: null, [other]: null, [node.testFile("moved")]: kept });
  expect(gate.removed).toEqual([{ suite: "node", file: other, name: "(every test)", how: "deleted" }]);
});

test("subtests are judged one by one, and a runner's own time-out proves nothing", async () => {
  const tests = `import { describe, it, test } from "node:test"; import assert from "node:assert"; import { add } from "./calc.js";
    describe("group", () => { it("same", () => assert.equal(add(1, 0), 1)); it("same", () => assert.equal(add(1, 1), 2)); });
    test("parent", (t) => t.test("child", () => assert.equal(add(1, 1), 2)));
    test("slow", { timeout: 300 }, () => add(1, 1) === 2 || new Promise((done) => setTimeout(done, 500)));`;
  expect(verdicts(await gateAfter(projectIn(node, {}, once), { ...node.library(fixed), [file]: tests }))).toEqual({
    "group > same": "passes-anyway",
    "group > same (2)": "proves-fix",
    "parent > child": "proves-fix",
    slow: "timed-out",
  });
});

test("deep tests have their own result, and run only when a category applies", async () => {
  const deep = { "src/sums.deep.js": `${node.tests({ wrong })}// @sums`, "src/other.deep.js": node.tests({ doubles }) };
  const categories = { sums: { paths: ["src/calc.js"], markers: ["@sums"] }, other: { files: ["src/other.deep.js"] } };
  const root = projectIn(node, deep, {
    ...once,
    "deep-tests": { runner: "node", files: ["**/*.deep.js"], runs: 1, categories },
  });
  expect((await gateAfter(root, { "README.md": "Hello" })).deep).toBeUndefined();
  expect(await gateAfter(root, trueFix())).toMatchObject({
    result: "PASSED",
    deep: { result: "FAILED", categories: ["sums"], tests: [{ file: "src/sums.deep.js", status: "failed" }] },
  });
});

test("a deep run that completes no test is inconclusive, and its command is told the categories", async () => {
  const deep = { run: "echo {categories}; exit 3", report: "*.xml", runs: 1, "run-all-paths": ["src/**"] };
  const root = projectIn(node, {}, { "deep-tests": { ...deep, categories: { "a $b": {}, c: {} } } });
  expect((await gateAfter(root, node.library(fixed))).deep).toMatchObject({
    result: "INCONCLUSIVE",
    tests: [{ message: "a $b,c" }],
  });
});

test.each<[Config["tests"], string]>([
  [{ files: ["a"] }, "either `runner`"],
  [{ run: "make" }, "either `runner`"],
  [{ runner: "go", report: "a.xml" }, "either `runner`"],
  [{ runner: "go", folder: "a/../.." }, "inside the repository"],
  [{ run: "make", report: "../*.xml" }, "inside the repository"],
  [{ runner: "go", platform: "ios" }, "not among `platforms`"],
])("the suite %j is refused", (tests, fault) => {
  expect(() => suitesOf({ tests })).toThrow(fault);
});

test("the example config is valid, and chooses its platforms in order", async () => {
  const text = readFileSync(join(import.meta.dirname, "../../examples/config/platforms.yml"), "utf8");
  const config = await parseConfig(text, "the example");
  expect(suitesOf(config)).toHaveLength(2);
  expect(suiteFrom(config["deep-tests"] ?? {}, config, "deep-tests").timeoutMs).toBe(7_200_000);
  expect(choosePlatform(config, undefined, [])).toBe("android");
  expect(choosePlatform(config, undefined, ["platform/windows", "platform/macos"])).toBe("catalyst");
  expect(choosePlatform(config, "mac", ["platform/ios"])).toBe("catalyst");
  expect(() => choosePlatform(config, "amiga", [])).toThrow("ios, catalyst, android, windows");
});
