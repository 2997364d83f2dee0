import { expect, test } from "vitest";
import { leakyPull, threadsOn } from "../support/leaky-pull.ts";
import { command, commented } from "../support/pipeline.ts";
import {
  answersOn,
  deleteSummary,
  isUnlocked,
  labelsOn,
  reviewsOn,
  stateOn,
  statusOn,
  summariesOn,
  summaryOn,
} from "../support/scene.ts";

test("two commands at once start one review, and the other is answered", async () => {
  const scene = await leakyPull();
  const { pull } = scene;
  for (const round of [1, 2]) {
    const both = [commented(scene), commented(scene)];
    await Promise.all(both.map((each) => each.through("trigger")));
    expect(both.filter(({ ticket }) => ticket)).toHaveLength(1);
    await Promise.all(both.map((each) => each.through()));
    expect([threadsOn(pull), summariesOn(pull).length, isUnlocked(pull)]).toEqual([["password: open"], 1, true]);
    expect(answersOn(pull)).toEqual(Array(round).fill(expect.stringContaining("is under way")));
  }
});

test("should two runs both believe that they took the lock, only one posts", async () => {
  const scene = await leakyPull();
  await command(scene, "/review --only nothing");
  const [slow, quick] = [commented(scene), commented(scene)];
  scene.github.inject("issues/update-comment", { before: () => quick.through("trigger") });
  await slow.through("critic");
  await quick.through();
  expect(String(quick.errors)).toContain("does not hold the lock");
  expect(stateOn(scene.pull)?.lock?.run).toBe(slow.run.id);
  await slow.through();
  expect([threadsOn(scene.pull), isUnlocked(scene.pull)]).toEqual([["password: open"], true]);
});

test("a running review shows its label, and other comments neither stop it nor free its lock", async () => {
  const scene = await leakyPull();
  const running = await commented(scene).through("analyze");
  expect(summaryOn(scene.pull)).toContain("Countersign: reviewing");
  await command(scene, "Thank you");
  await command(scene, "/review", "outsider");
  await command(scene, "/review");
  expect(answersOn(scene.pull)).toEqual([expect.stringContaining(`/actions/runs/${running.run.id}`)]);
  expect(labelsOn(scene.pull)).toEqual(["review-in-progress"]);
  await running.through();
  expect([threadsOn(scene.pull), isUnlocked(scene.pull)]).toEqual([["password: open"], true]);
});

test("a lock whose run has ended or was deleted is taken over at once, and a label alone locks nothing", async () => {
  const scene = await leakyPull({ labels: ["s/agent-review-in-progress"] });
  const { automation } = scene.repository;
  automation.endRun((await commented(scene).through("trigger")).run, "cancelled");
  expect((await commented(scene).through("trigger")).ticket).toBeDefined();
  automation.runs.pop();
  await command(scene);
  expect([threadsOn(scene.pull), answersOn(scene.pull), isUnlocked(scene.pull)]).toEqual([
    ["password: open"],
    [],
    true,
  ]);
});

test('"Re-run failed jobs" never posts past the lock, nor frees that of another run', async () => {
  const scene = await leakyPull();
  const { github, pull } = scene;
  github.inject("pulls/create-review", "server-error", { times: 4 });
  const failed = await commented(scene).through();
  expect([summaryOn(pull), isUnlocked(pull)]).toEqual([expect.stringContaining("The post job failed"), true]);

  const next = await commented(scene).through("trigger");
  const writes = github.writes.length;
  await failed.rerunFailed();
  expect(String(failed.errors.at(-1))).toContain("does not hold the lock");
  expect([github.writes.length, stateOn(pull)?.lock?.run]).toEqual([writes, next.run.id]);
});

test("a second attempt does not post under the first one's lock, but does free it", async () => {
  const scene = await leakyPull();
  const pipeline = await commented(scene).through("critic");
  scene.github.inject(1, { after: () => pipeline.kill("run") });
  await pipeline.through();
  expect(isUnlocked(scene.pull)).toBe(false);
  await pipeline.rerunFailed();
  expect([reviewsOn(scene.pull), isUnlocked(scene.pull), statusOn(scene.pull)]).toEqual([[], true, "error"]);
});

test("a trigger that is killed with the lock leaves no output, and the last job still frees it", async () => {
  const scene = await leakyPull();
  const pipeline = commented(scene);
  scene.github.inject("issues/add-labels", { after: () => pipeline.kill("job") });
  await pipeline.through();
  expect([summaryOn(scene.pull), isUnlocked(scene.pull)]).toEqual([
    expect.stringContaining("trigger job failed"),
    true,
  ]);
});

test("/review cancel takes the lock from a running review, which posts nothing", async () => {
  const scene = await leakyPull();
  const running = await commented(scene).through("critic");
  await command(scene, "/review cancel");
  await running.through();
  expect([threadsOn(scene.pull), isUnlocked(scene.pull)]).toEqual([[], true]);
  expect(summaryOn(scene.pull)).toContain("cancelled");
  await command(scene, "/review cancel");
  expect(answersOn(scene.pull)).toEqual(["No review is running or waiting."]);
});

test("a summary that is deleted during the run leaves no label behind, and the run says that it failed", async () => {
  const scene = await leakyPull();
  const running = await commented(scene).through("critic");
  scene.pull.comments.pop();
  await running.through();
  expect([threadsOn(scene.pull), isUnlocked(scene.pull), statusOn(scene.pull)]).toEqual([[], true, "error"]);
  expect(summaryOn(scene.pull)).toContain("the review failed");
});

test("a summary that is deleted just after the post leaves no label behind either, and the verdict stays", async () => {
  const scene = await leakyPull();
  const running = await commented(scene).through("post");
  deleteSummary(scene.pull);
  await running.through();
  expect([isUnlocked(scene.pull), statusOn(scene.pull), summariesOn(scene.pull)]).toEqual([true, "failure", []]);
});
