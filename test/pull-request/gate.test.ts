import { expect, test } from "vitest";
import type { Draft } from "../../src/contract/draft.ts";
import type { Gate } from "../../src/contract/gate.ts";
import { findingId } from "../../src/contract/identity.ts";
import { sampleReadme } from "../../src/rules/sample.ts";
import { countersign } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { adder, fixPull, testOf, trueFix, untestedFix } from "../support/fix-pull.ts";
import { changeTo, firstId } from "../support/leaky-pull.ts";
import { command, commented } from "../support/pipeline.ts";
import { isUnlocked, labelsOn, reviewsOn, type Scene, statusOn, summaryOn } from "../support/scene.ts";

const gateLabel = ({ pull }: Scene) => labelsOn(pull).filter((name) => name.startsWith("gate-"));

test("each result has its label and its words in the status, and a later one replaces an earlier", async () => {
  const scene = await fixPull({ "add.js": adder("a + b") });
  const { pull, repository } = scene;
  const after = async (files: Record<string, string>) => {
    pull.push(files);
    const { needs } = await command(scene);
    const [status] = repository.automation.statusesOf(pull.head);
    return [needs.test?.result, ...gateLabel(scene), status?.state, status?.description?.match(/Gate \w+/)?.[0]];
  };
  expect(await after({})).toEqual(["skipped", "gate-skipped", "success", "Gate SKIPPED"]);
  expect(summaryOn(pull)).toContain("No test was added or changed. This is missing evidence, not a pass.");
  expect(await after(untestedFix)).toEqual(["success", "gate-failed", "failure", "Gate FAILED"]);
  expect(reviewsOn(pull).at(-1)).toBe("CHANGES_REQUESTED");
  expect(await after(trueFix)).toEqual(["success", "gate-passed", "success", "Gate PASSED"]);
  expect(summaryOn(pull)).toContain("| failed | passed | proves the fix | `add.test.js: adds` |");
  expect(reviewsOn(pull)).not.toContain("CHANGES_REQUESTED");
});

test("tests that pass either way block only where the title, the text or a label claims a fix", async () => {
  const scene = await fixPull(untestedFix, { title: "Tidy the sum" });
  await command(scene);
  expect(gateLabel(scene)).toEqual(["gate-skipped"]);
  scene.pull.body = `Closes #${scene.repository.openIssue().number}`;
  await command(scene);
  expect(gateLabel(scene)).toEqual(["gate-failed"]);
});

test("a failed gate is in the artifact's report, and stands when the artifact is posted by hand", async () => {
  const scene = await fixPull(untestedFix);
  const { github, pull } = scene;
  const files = JSON.parse(String((await command(scene)).run.artifacts.at(-1)?.zip));
  expect(files["report.md"]).toMatch(/changes requested.*Gate FAILED/s);
  const env = { ...github.env(), GH_TOKEN: github.personalToken("maintainer") };
  expect((await countersign(folderWith(files), ["post", "."], env, "all\n")).stderr).toContain("Posted to");
  expect([gateLabel(scene), statusOn(pull)]).toEqual([["gate-failed"], "failure"]);
});

test("a passed gate outweighs no finding", async () => {
  const scene = await fixPull({ ...trueFix, ...changeTo("password") });
  await command(scene);
  expect([gateLabel(scene), reviewsOn(scene.pull)]).toEqual([["gate-passed"], ["CHANGES_REQUESTED"]]);
  expect(scene.pull.threads).toHaveLength(1);
});

test.each([
  ["assert.fail('too slow')", "**Deep tests FAILED** (`widgets`)", "CHANGES_REQUESTED"],
  [undefined, "**Deep tests INCONCLUSIVE** (`widgets`)", "COMMENTED"],
  ["", "**Deep tests PASSED** (`widgets`)", "APPROVED"],
])("a deep test of %j gives %s and %s", async (assertion, line, state) => {
  const categories = { widgets: { paths: ["**/*.json"] } };
  const deep = { runner: "node" as const, runs: 1, files: ["*.deep.js"], categories };
  const text = assertion === undefined ? 'require("node:test").skip("later", () => {});' : testOf(assertion);
  const before = { "add.js": adder("a + b"), "ui.deep.js": text };
  const scene = await fixPull(changeTo("nickname"), { before, config: { approve: true, "deep-tests": deep } });
  scene.repository.actionsMayApprove = true;
  await command(scene);
  expect(summaryOn(scene.pull)).toContain(line);
  expect(reviewsOn(scene.pull).at(-1) ?? "COMMENTED").toBe(state);
  expect(labelsOn(scene.pull).includes("approved")).toBe(state === "APPROVED");
});

test("a failed gate outlasts apply and dismiss, which run no test", async () => {
  const scene = await fixPull({ ...untestedFix, ...changeTo("password") }, { config: { posting: "approval" } });
  const { pull } = scene;
  await command(scene);
  expect([gateLabel(scene), statusOn(pull)]).toEqual([[], "pending"]);
  for (const body of [() => "/review apply", () => `/review dismiss ${firstId(pull)} It is a placeholder`]) {
    expect((await command(scene, body())).needs.test?.result).toBe("skipped");
    expect([gateLabel(scene), statusOn(pull)]).toEqual([["gate-failed"], "failure"]);
  }
  expect(summaryOn(pull)).toMatch(/Gate FAILED.*passes either way.*Waived by/s);
  expect(reviewsOn(pull)).toContain("CHANGES_REQUESTED");
});

test("a failed gate outlasts an override", async () => {
  const scene = await fixPull({ ...untestedFix, ...changeTo("password") });
  const pipeline = await commented(scene).through("analyze");
  let id = "";
  // The critic drops a finding whose rule it does not know.
  pipeline.rewrite("analyze", "draft.json", ({ findings }: Draft) => {
    id = findingId("TEAM-1", findings[0]?.element ?? "");
    findings.push(...findings.map((finding) => ({ ...finding, id, rule: "TEAM-1" })));
  });
  await pipeline.through();
  await command(scene, `/review override ${id} Our own rule forbids it, see ${sampleReadme}:L1-L2`);
  expect([scene.pull.threads.length, gateLabel(scene)]).toEqual([2, ["gate-failed"]]);
  expect(summaryOn(scene.pull)).toContain("**Gate FAILED**");
});

test("a failed gate outlasts a critic that failed", async () => {
  const scene = await fixPull({ ...untestedFix, ...changeTo("nickname") });
  const pipeline = await commented(scene).through("analyze");
  pipeline.needs.critic = { result: "failure", outputs: {} };
  await pipeline.through();
  await command(scene, "/review skip-critic");
  expect([gateLabel(scene), statusOn(scene.pull)]).toEqual([["gate-failed"], "failure"]);
});

test("a test job that dies, or leaves something else than a result, is said and approves nothing", async () => {
  const scene = await fixPull({ ...trueFix, ...changeTo("nickname") }, { config: { approve: true } });
  scene.repository.actionsMayApprove = true;
  const left: [Record<string, string>, string][] = [
    [{}, "It failed, timed out or did not start."],
    [{ result: "{" }, "not valid"],
    [{ result: JSON.stringify({ run: 1, artifact: 1, digest: "0".repeat(64) }) }, "missing"],
  ];
  for (const [outputs, words] of left) {
    const pipeline = await commented(scene).through("critic");
    pipeline.needs.test = { result: "failure", outputs };
    expect((await pipeline.through()).errors).toEqual([]);
    expect(summaryOn(scene.pull)).toMatch(new RegExp(`Gate INCONCLUSIVE.*The test job gave no result.*${words}`));
    expect([labelsOn(scene.pull), isUnlocked(scene.pull)]).toEqual([
      ["gate-inconclusive", "review-incomplete", "reviewed"],
      true,
    ]);
  }
  expect(reviewsOn(scene.pull)).not.toContain("APPROVED");
});

test("a forged result can neither act on GitHub nor plant an earlier fix", async () => {
  const scene = await fixPull(trueFix);
  const pipeline = await commented(scene).through("test");
  const hostile = `\\| @maintainer #12 </details> [a](https://example.com) \`\`\`\n<!-- x -->${"x".repeat(70_000)}`;
  pipeline.rewrite("test", "gate.json", (gate: Gate) => {
    const named = { suite: hostile, name: hostile };
    gate.reason = hostile;
    gate.tests = [{ ...named, withoutFix: "failed", withFix: "failed", verdict: "fails", message: hostile }];
    gate.removed = [{ ...named, how: "deleted" }];
    gate.problems = [{ suite: hostile, reason: hostile, output: hostile }];
    gate.regressions = { schemaVersion: 1, result: "REVERT", matches: [] };
  });
  expect((await pipeline.through()).errors).toEqual([]);
  // The post job refuses a body with a hazard, and the planner would have set all of one in a code block.
  expect(summaryOn(scene.pull)).toMatch(/^<!--.*-->\n\n## [\s\S]*`@maintainer`/);
  expect(summaryOn(scene.pull)).not.toContain("REVERT");
});

test("a deleted test is reported, though nothing runs", async () => {
  const scene = await fixPull({ "add.test.js": null }, { before: trueFix });
  expect((await command(scene)).needs.test?.result).toBe("skipped");
  expect(summaryOn(scene.pull)).toContain("deleted: `add.test.js: (every test)`");
});
