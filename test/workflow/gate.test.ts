import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { issueCommentEvent } from "../fake-github/index.ts";
import { addWorkflowRun, tapFailure } from "../support/ci-checks.ts";
import { folderWith } from "../support/files.ts";
import { fixPull, testOf, trueFix, untestedFix } from "../support/fix-pull.ts";
import {
  answersOn,
  callerWorkflow,
  isUnlocked,
  labelsOn,
  reviewsOn,
  type Scene,
  statusOn,
  summaryOn,
} from "../support/scene.ts";
import { runWorkflow, type WorkflowOptions } from "./support/run-workflow.ts";

/** The comment is made at once, and its run when the result is called. */
function comment({ github, repository, pull }: Scene, body = "/review") {
  const payload = issueCommentEvent(pull, pull.comment("maintainer", body));
  const caller = callerWorkflow("countersign.yml");
  return (options?: Partial<WorkflowOptions>) =>
    runWorkflow(github, repository, { caller, event: "issue_comment", payload, ...options });
}

test("a failed gate requests changes, and runs on the platform's runner", async () => {
  const scene = await fixPull(untestedFix, { config: { platforms: { big: { runner: ["big-linux"] } } } });
  const { pull } = scene;
  const { conclusion, jobs } = await comment(scene)({ runners: ["big-linux"] });
  expect([conclusion, jobs["review.test.run"]?.result]).toEqual(["success", "success"]);
  expect([reviewsOn(pull), statusOn(pull), isUnlocked(pull)]).toEqual([["CHANGES_REQUESTED"], "failure", true]);
  expect(labelsOn(pull)).toEqual(["changes-requested", "gate-failed", "reviewed"]);
  expect(summaryOn(pull)).toContain("**Gate FAILED** (`big`): The changed tests also pass without the fix");
});

test("a test that prints its environment and git's config shows no token or key", async () => {
  const git = 'require("node:child_process").execSync("git config --list")';
  const print = `require("node:fs").appendFileSync(process.env.REPORT, JSON.stringify(process.env) + ${git})`;
  const scene = await fixPull({ ...trueFix, "env.test.js": testOf(print, "prints") });
  const report = join(folderWith(), "seen.txt");
  const key = "the-key-of-the-model";
  const caller = `${callerWorkflow("countersign.yml").replace(/^ {4}secrets:[\s\S]*/m, "")}    secrets: inherit\n`;
  const { run } = await comment(scene)({ caller, secrets: { "model-key": key }, env: { REPORT: report } });
  const printed = readFileSync(report, "utf8");
  expect(printed).toMatch(/"CI":"true".*core\.repositoryformatversion/s);
  const secrets = [key, "ghs_", scene.github.env(run).ACTIONS_RUNTIME_TOKEN ?? "", "extraheader", "GITHUB_OUTPUT"];
  expect(secrets.filter((secret) => printed.includes(secret))).toEqual([]);
  expect(labelsOn(scene.pull)).toContain("gate-passed");
});

test("a fork's commit that was pushed after the command is not run, whatever its date", async () => {
  const scene = await fixPull(trueFix, { fork: true, private: false });
  const { pull } = scene;
  const start = comment(scene);
  pull.push(untestedFix, { date: "2020-01-01T00:00:00Z" });
  expect((await start()).jobs["review.test.run"]?.result ?? "skipped").toBe("skipped");
  expect(summaryOn(pull)).toMatch(/Gate INCONCLUSIVE.*The fork's code was not run/);
  expect(labelsOn(pull)).toContain("gate-inconclusive");
});

test("on a self-hosted runner the test step refuses a fork's code, and the review says so", async () => {
  const scene = await fixPull(trueFix, { fork: true, private: false });
  await comment(scene)({ env: { RUNNER_ENVIRONMENT: "self-hosted" } });
  expect(summaryOn(scene.pull)).toMatch(/Gate INCONCLUSIVE.*does not run on a self-hosted runner/);
  expect(isUnlocked(scene.pull)).toBe(true);
});

test("/review tests runs no critic and no test, and leaves one comment", async () => {
  const scene = await fixPull(trueFix);
  const { pull } = scene;
  addWorkflowRun(scene, pull.head, { unit: { log: tapFailure("adds", "wrong sum in add.js") } });
  const { jobs } = await comment(scene, "/review tests")();
  const ran = Object.keys(jobs).filter((path) => path !== "review" && jobs[path]?.result !== "skipped");
  expect(ran.sort()).toEqual(["review.analyze", "review.finish", "review.post", "review.trigger"]);
  expect(answersOn(pull)).toEqual([expect.stringMatching(/not ready.*It names add.js/s)]);
  expect([reviewsOn(pull), labelsOn(pull), statusOn(pull), summaryOn(pull)]).toEqual([[], [], undefined, ""]);
});
