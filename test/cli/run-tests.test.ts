import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Review } from "../../src/contract/review.ts";
import { parseValid } from "../../src/contract/validate.ts";
import { node } from "../gate/languages.ts";
import { fixed, projectIn, trueFix } from "../gate/project.ts";
import { countersign, reviewJson } from "../support/cli.ts";
import { commit, folderWith, git, writeFiles } from "../support/files.ts";

const oneRun = { tests: { runs: 1 } };
const idleTest = { ...node.library(fixed), [node.testFile("double")]: node.tests({ doubles: ["double(2, 0)", 4] }) };

test("the code under review runs only with --run-tests, and the saved review holds the gate", async () => {
  const [sign, out] = [join(folderWith(), "ran"), folderWith()];
  const root = projectIn(node, {}, { tests: { runs: 1, setup: `touch ${sign}` } });
  writeFiles(root, trueFix());
  expect(await reviewJson(root, ["review"])).not.toHaveProperty("gate");
  expect(existsSync(sign)).toBe(false);

  const { status, stdout } = await countersign(root, ["review", "--run-tests", "--out", out]);
  expect([status, existsSync(sign)]).toEqual([0, true]);
  expect(stdout).toMatch(/proves the fix {2}src\/add.test.js: adds\n\nGate PASSED: .*\n$/);
  expect(parseValid(Review, readFileSync(join(out, "review.json"), "utf8"), "review").gate?.result).toBe("PASSED");
});

test.each([
  ["Fix the sum", "FAILED", 1],
  ["Tidy the sum", "SKIPPED", 0],
])("tests that pass either way, in a commit called %j, give %s", async (message, result, status) => {
  const root = projectIn(node, {}, oneRun);
  commit(root, idleTest, message);
  expect(await reviewJson(root, ["review", "--run-tests"])).toMatchObject({ status, gate: { result } });
});

test("the Markdown of a failed gate requests changes, and has the tests' table", async () => {
  const root = projectIn(node, {}, oneRun);
  commit(root, idleTest, "Fix the sum");
  const { stdout } = await countersign(root, ["review", "--run-tests", "--format", "markdown"]);
  expect(stdout).toMatch(/^## .*changes requested.*Gate FAILED.*passes either way \| `src\/double.test.js: doubles`/s);
});

test("tests that cannot run exit with 3", async () => {
  const root = projectIn(node, {}, { tests: { setup: "exit 1" } });
  writeFiles(root, trueFix());
  const run = await reviewJson(root, ["review", "--run-tests"]);
  expect(run).toMatchObject({ status: 3, gate: { result: "INCONCLUSIVE" } });
});

test("--platform chooses the suites, and a failed deep test exits with 1", async () => {
  const root = projectIn(
    node,
    { "src/deep.check.js": node.tests({ deep: ["add(1, 1)", 0] }) },
    {
      ...oneRun,
      platforms: { linux: { default: true }, android: {} },
      "deep-tests": {
        runner: "node",
        runs: 1,
        platform: "android",
        files: ["**/*.check.js"],
        categories: { sums: { paths: ["src/**"], files: ["**/*.check.js"] } },
      },
    },
  );
  writeFiles(root, trueFix());
  expect((await reviewJson(root, ["review", "--run-tests"])).status).toBe(0);
  expect(await reviewJson(root, ["review", "--run-tests", "--platform", "android"])).toMatchObject({
    status: 1,
    gate: { result: "PASSED", platform: "android", deep: { result: "FAILED" } },
  });
});

test.each([
  [["--platform", "ios"], "--platform goes with --run-tests"],
  [["--run-tests", "--platform", "ios"], "`ios` is not a platform"],
  [["--run-tests", "--before", "src", "--after", "src"], "--run-tests needs a git repository"],
])("review %j is refused", async (args, message) => {
  const run = await countersign(projectIn(node), ["review", ...args]);
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("the gate sees the part of a change that a sparse checkout leaves off the disk", async () => {
  const root = projectIn(node, {}, oneRun);
  commit(root, trueFix());
  git(root, "sparse-checkout", "set", "docs");
  expect(await reviewJson(root, ["gate"])).toMatchObject({ status: 0, result: "PASSED" });
});
