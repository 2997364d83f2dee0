import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../support/files.ts";
import { type Case, languages } from "./languages.ts";
import { buggy, fixed, gateAfter, projectIn, trueFix, verdicts } from "./project.ts";

const adds: Case = ["add(2, 3)", 5];
const doubles: Case = ["double(2, 0)", 4];
const load = "(build or load)";

for (const language of languages) {
  const { library, tests } = language;
  const file = language.testFile("calc");
  const once = { tests: { runs: 1 } };

  describe.skipIf(!language.installed)(`the gate with the real ${language.title}`, () => {
    test("a true fix passes, and deleted and disabled tests are listed", async () => {
      const root = projectIn(language, { [file]: tests({ doubles, gone: doubles, later: doubles }) });
      const gate = await gateAfter(root, { ...library(fixed), [file]: tests({ adds, doubles, later: "skip" }) });
      expect(verdicts(gate)).toEqual({ adds: "proves-fix", doubles: "passes-anyway", later: "skipped" });
      expect(gate).toMatchObject({ result: "PASSED", testFiles: [file], fixFiles: Object.keys(library(fixed)) });
      expect(gate.tests.map((it) => it.file)).toEqual([file, file, file]);
      expect(gate.removed).toMatchObject([
        { file, name: expect.stringContaining("gone"), how: "deleted" },
        { file, name: expect.stringContaining("later"), how: "disabled" },
      ]);
    });

    test("a test that passes anyway fails the gate", async () => {
      const gate = await gateAfter(projectIn(language, {}, once), { ...library(fixed), [file]: tests({ doubles }) });
      expect([gate.result, verdicts(gate)]).toEqual(["FAILED", { doubles: "passes-anyway" }]);
    });

    test("a fix that breaks a test fails, though another test proves it", async () => {
      const change = { ...library({ ...fixed, double: "a * 3" }), [file]: tests({ adds, doubles }) };
      const gate = await gateAfter(projectIn(language, {}, once), change);
      expect([gate.result, verdicts(gate)]).toEqual(["FAILED", { adds: "proves-fix", doubles: "broken-by-fix" }]);
      expect(gate.tests[1]?.message).toContain("6");
    });

    test("a fix with no tests is skipped", async () => {
      const gate = await gateAfter(projectIn(language, { [file]: tests({ doubles }) }), library(fixed));
      expect(gate).toMatchObject({ result: "SKIPPED", reason: "No test was added or changed.", tests: [] });
    });

    test("a change to tests alone is skipped", async () => {
      const gate = await gateAfter(projectIn(language), { [file]: tests({ doubles }) });
      expect([gate.result, verdicts(gate)]).toEqual(["SKIPPED", { doubles: "passes-anyway" }]);
    });

    test("a test of a new function passes", async () => {
      const change = { ...library({ ...buggy, triple: "a * 3" }), [file]: tests({ triples: ["triple(2, 0)", 6] }) };
      const gate = await gateAfter(projectIn(language, {}, once), change);
      // Under jest and vitest a missing export is `undefined`, so the file loads and the test fails.
      const loads = language.title === "jest" || language.title === "vitest";
      expect([gate.result, verdicts(gate)]).toEqual([
        "PASSED",
        { triples: loads ? "proves-fix" : "builds-only-with-fix" },
      ]);
      expect(gate.reason.includes("weaker")).toBe(!loads);
    });

    test("a broken base is not blamed on the fix", async () => {
      const gate = await gateAfter(projectIn(language, language.brokenShared, once), trueFix(language));
      expect([gate.result, verdicts(gate)]).toEqual(["INCONCLUSIVE", { [load]: "cannot-build" }]);
    });

    test("a fix that breaks the build fails", async () => {
      const gate = await gateAfter(projectIn(language, {}, once), { ...trueFix(language), ...language.brokenShared });
      expect([gate.result, verdicts(gate)]).toEqual(["FAILED", { [load]: "broken-by-fix" }]);
    });

    test("a new test file that does not parse fails", async () => {
      const change = { ...library(fixed), [file]: `${tests({ adds })}\n)(\n` };
      const gate = await gateAfter(projectIn(language, {}, once), change);
      expect([gate.result, verdicts(gate)], gate.tests[0]?.message).toEqual(["FAILED", { [load]: "fails" }]);
    });

    test("a broken setup is inconclusive", async () => {
      const root = projectIn(language, {}, { tests: { setup: "echo no such package; exit 1" } });
      const gate = await gateAfter(root, trueFix(language));
      expect(gate).toMatchObject({ result: "INCONCLUSIVE", reason: "The setup failed (with the fix).", tests: [] });
      expect(gate.problems[0]?.output).toBe("no such package");
    });

    test("a flaky test proves nothing", async () => {
      const change = { ...library(fixed), [file]: tests({ sometimes: { flakyBy: join(folderWith(), "runs") } }) };
      const gate = await gateAfter(projectIn(language), change);
      expect([gate.result, verdicts(gate)]).toEqual(["INCONCLUSIVE", { sometimes: "flaky" }]);
    });

    test("a hang is inconclusive", async () => {
      const root = projectIn(language, {}, { tests: { "timeout-minutes": 0.04 } });
      const gate = await gateAfter(root, { ...library(fixed), [file]: tests({ adds, waits: "hang" }) });
      expect(gate).toMatchObject({
        result: "INCONCLUSIVE",
        reason: "The tests did not end within 2.4 s (with the fix).",
      });
    });

    test("a selection that holds no test is inconclusive", async () => {
      const gate = await gateAfter(projectIn(language, {}, once), { ...library(fixed), [file]: tests({}) });
      expect(gate).toMatchObject({ result: "INCONCLUSIVE", reason: expect.stringContaining("ran no test"), tests: [] });
    });

    test("a file's name is never shell text, an option or a pattern", async () => {
      const name = `a b 'c' "d" $(exit 9) [e]+(f){g,h} é`;
      // Go refuses most punctuation in a file's name.
      const change = trueFix(language, language.title === "go" ? "a b é" : name);
      const gate = await gateAfter(projectIn(language, {}, once), change);
      expect([gate.result, verdicts(gate)], JSON.stringify(gate)).toEqual(["PASSED", { adds: "proves-fix" }]);
    });
  });
}
