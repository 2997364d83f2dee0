import { expect, test } from "vitest";
import type { Draft } from "../../src/contract/draft.ts";
import { findingId } from "../../src/contract/identity.ts";
import { sampleReadme } from "../../src/rules/sample.ts";
import { countersign } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { leakyPull, threadsOn } from "../support/leaky-pull.ts";
import { command, commented } from "../support/pipeline.ts";
import { answersOn, deleteSummary, isUnlocked, labelsOn, stateOn, statusOn, summaryOn } from "../support/scene.ts";

async function pullWithoutCritic() {
  const scene = await leakyPull();
  const pipeline = await commented(scene).through("analyze");
  scene.github.inject(1, { before: () => pipeline.kill("job") });
  await pipeline.through();
  return { ...scene, draft: folderWith(JSON.parse(String(pipeline.run.artifacts[0]?.zip))) };
}

test("without a critic no finding is shown, until a verdict from elsewhere passes its checks", async () => {
  const scene = await pullWithoutCritic();
  const { github, pull, draft } = scene;
  expect(summaryOn(pull)).toMatch(/CAUTION[\s\S]*\/review verdict/);
  expect([summaryOn(pull).includes("password"), statusOn(pull), isUnlocked(pull)]).toEqual([false, "error", true]);
  await command(scene, "/review apply");

  const env = { ...github.env(), GH_TOKEN: github.personalToken("maintainer") };
  const { stdout: verdict } = await countersign(draft, ["critic", "."], env);
  await command(scene, `/review verdict\n${verdict.replace(/(Draft digest: )./, "$1x")}`);
  await command(scene, `/review verdict\n${verdict}`, "author");
  expect(answersOn(pull)).toEqual([
    expect.stringContaining("waits for a critic"),
    expect.stringContaining("Draft digest"),
  ]);
  expect(threadsOn(pull)).toEqual([]);

  await command(scene, `/review verdict\r\n\`\`\`\r\n${verdict.replaceAll("\n", "\r\n")}\`\`\``);
  expect([threadsOn(pull), statusOn(pull), stateOn(pull)?.waiting]).toEqual([["password: open"], "failure", undefined]);
  expect(summaryOn(pull)).toContain("critic-mode=session-handoff");
  expect(labelsOn(pull)).toEqual(["changes-requested", "reviewed"]);
});

test("skip-critic posts under a caution, and only after the critic has failed", async () => {
  const scene = await pullWithoutCritic();
  await command(scene, "/review skip-critic");
  expect(threadsOn(scene.pull)).toEqual(["password: open"]);
  expect(summaryOn(scene.pull)).toMatch(/critic-mode=unavailable[\s\S]*CAUTION/);
  await command(scene, "/review skip-critic");
  expect(answersOn(scene.pull)).toEqual(["The last review is not waiting for a critic."]);
});

test("a critic that fails for a cause that it can name gives the cause, and still offers the hand-off", async () => {
  const scene = await leakyPull();
  const pipeline = await commented(scene).through("analyze");
  scene.repository.git.text("config", "uploadpack.allowFilter", "broken");
  await pipeline.through();
  expect(summaryOn(scene.pull)).toMatch(/CAUTION[\s\S]*\/review verdict[\s\S]*git fetch failed/);
  expect(stateOn(scene.pull)?.waiting).toBe("verdict");
});

test("a draft of the wrong shape posts no finding, says so, and is not offered for a hand-off", async () => {
  const scene = await leakyPull();
  const pipeline = await commented(scene).through("analyze");
  pipeline.rewrite("analyze", "draft.json", (draft: object) => Object.assign(draft, { findings: "@everyone" }));
  await pipeline.through();
  expect(summaryOn(scene.pull)).toMatch(/The critic job failed.*`findings` must be array/);
  expect([threadsOn(scene.pull), stateOn(scene.pull)?.saved, statusOn(scene.pull)]).toEqual([[], undefined, "error"]);
});

test("an override with a sound reason restores what the critic dropped, by hand and without the summary too", async () => {
  const scene = await leakyPull();
  const { pull } = scene;
  const pipeline = await commented(scene).through("analyze");
  let id = "";
  pipeline.rewrite("analyze", "draft.json", ({ findings }: Draft) => {
    for (const finding of [...findings]) {
      id = findingId("TEAM-1", finding.element);
      findings.push({ ...finding, id, rule: "TEAM-1" });
    }
  });
  await pipeline.through();
  expect([pull.threads.length, summaryOn(pull)]).toEqual([1, expect.stringContaining("rule-not-found")]);

  await command(scene, `/review override ${id} I disagree with the critic on this one`);
  expect(answersOn(pull)).toEqual([expect.stringContaining("override-reason-invalid")]);
  await command(scene, `/review override ${id} Our own rule forbids it, see ${sampleReadme}:L1-L2`);
  expect(pull.threads[1]?.comments[0]?.body).toMatch(/rule: TEAM-1.*critic: override/);

  const beforeOverride = folderWith(JSON.parse(String(pipeline.run.artifacts.at(-1)?.zip)));
  const env = { ...scene.github.env(), GH_TOKEN: scene.github.personalToken("maintainer") };
  await countersign(beforeOverride, ["post", "."], env, "all\n");
  expect(pull.comments.at(-1)).toMatchObject({ author: "maintainer", body: expect.stringContaining("**2 Blocking**") });
  deleteSummary(pull);
  expect((await command(scene)).ticket?.overrides).toMatchObject([{ id, by: "maintainer" }]);
});
