import { expect, test } from "vitest";
import type { Draft } from "../../src/contract/draft.ts";
import { sampleSpec, sampleVersion } from "../../src/rules/sample.ts";
import { changeTo, leakyPull, lineOf, specWith, threadsOn } from "../support/leaky-pull.ts";
import { command, commented } from "../support/pipeline.ts";
import { reviewsOn, statusOn, summaryOn } from "../support/scene.ts";

test("clean, not reviewed, incomplete and failed are four different messages", async () => {
  const scene = await leakyPull({ files: changeTo("nickname") });
  const { pull } = scene;
  const verdict = () => [/^## \S+ Countersign: (.*)/m.exec(summaryOn(pull))?.[1], statusOn(pull)];
  await command(scene);
  expect(verdict()).toEqual(["no new findings", "success"]);
  await command(scene, "/review --only nothing");
  expect(verdict()).toEqual(["the review is incomplete", "error"]);
  pull.forcePush({ "notes.txt": "Hello" });
  await command(scene);
  expect(verdict()).toEqual(["nothing was reviewed", "success"]);
  const pipeline = await commented(scene).through("critic");
  pipeline.rewrite("critic", "plan.json", (plan: object) => Object.assign(plan, { summary: "" }));
  await pipeline.through();
  expect(verdict()).toEqual(["the review failed", "error"]);
});

test("a finding that a draft holds 335 times opens no thread, and the review does not pass", async () => {
  const scene = await leakyPull();
  const pipeline = await commented(scene).through("analyze");
  pipeline.rewrite("analyze", "draft.json", (draft: Draft) => {
    draft.findings = Array(335).fill(draft.findings[0]);
  });
  await pipeline.through();
  expect([pipeline.errors, threadsOn(scene.pull), statusOn(scene.pull)]).toEqual([[], [], "error"]);
});

test("an old fault in a renamed file is not new", async () => {
  const scene = await leakyPull();
  scene.repository.commit(changeTo("password"));
  scene.pull.forcePush({ [sampleSpec]: null, [`${sampleVersion}/service.json`]: specWith("password", "clientSecret") });
  await command(scene);
  expect(threadsOn(scene.pull)).toEqual(["clientSecret: open"]);
  expect(summaryOn(scene.pull)).toMatch(/Existing findings \(1\)[\s\S]*`password`/);
});

test.each([
  ["inside a hunk can be committed, and is left as it is", 1, "```suggestion\n@secret #1\n\n```"],
  ["that runs out of its hunk is shown as code", 30, "Replace lines"],
])("a suggestion %s", async (_name, span, shown) => {
  const scene = await leakyPull();
  const line = lineOf(scene.pull, "password");
  const pipeline = await commented(scene).through("analyze");
  pipeline.rewrite("analyze", "draft.json", ({ findings: [finding] }: Draft) =>
    Object.assign(finding ?? {}, { suggestion: { startLine: line, endLine: line + span, lines: ["@secret #1", ""] } }),
  );
  await pipeline.through();
  expect(scene.pull.threads[0]?.comments[0]?.body).toContain(shown);
  expect(reviewsOn(scene.pull)).toEqual(["CHANGES_REQUESTED"]);
  expect(scene.github.requests.filter(({ status }) => status === 422)).toEqual([]);
});
