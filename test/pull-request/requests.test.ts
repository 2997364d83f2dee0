import { expect, test } from "vitest";
import { labelKinds, labelOf } from "../../src/contract/labels.ts";
import type { Plan } from "../../src/contract/plan.ts";
import { sampleSpec } from "../../src/rules/sample.ts";
import { changeTo, leakyPull, lineOf } from "../support/leaky-pull.ts";
import { command, commented } from "../support/pipeline.ts";
import { reviewsOn, type Scene, summaryOn } from "../support/scene.ts";

async function requestsOfFirstReview(scene: Scene): Promise<number> {
  for (const { name, color, description } of labelKinds.map((kind) => labelOf(kind, {}))) {
    scene.repository.label(name, color, description);
  }
  await command(scene);
  return scene.github.requests.length;
}

const secrets = (amount: number) => changeTo(...Array.from({ length: amount }, (_, index) => `user${index}Password`));

test("a first review takes 20 requests for one finding and for 600, which make one review within the limits", async () => {
  expect(await requestsOfFirstReview(await leakyPull())).toBe(20);
  const scene = await leakyPull({ files: secrets(600) });
  expect(await requestsOfFirstReview(scene)).toBe(20);
  const { pull } = scene;
  expect([reviewsOn(pull), pull.threads.length]).toEqual([["CHANGES_REQUESTED"], 20]);
  expect(summaryOn(pull)).toMatch(/\*\*600 Blocking\*\*[\s\S]*Left out for lack of room[\s\S]*countersign-state/);
});

test("the costliest first review, with all the file comments and replies that a plan allows, stays within 30", async () => {
  const names = Array.from({ length: 8 }, (_, index) => `user${index}Password`);
  const scene = await leakyPull({ files: changeTo(...names) });
  const pipeline = await commented(scene).through("critic");
  const { pull } = scene;
  const remark = (name: string) =>
    pull.startThread("maintainer", { path: sampleSpec, line: lineOf(pull, name), body: "Hm" });
  pipeline.rewrite("critic", "plan.json", (plan: Plan) => {
    plan.fileComments = names.slice(0, 4).map((body) => ({ file: sampleSpec, body, findings: [] }));
    plan.replies = names.slice(0, 3).map((name) => ({ thread: `PRRT_${remark(name).id}`, url: "", body: name }));
  });
  await pipeline.through();
  const requests = scene.github.requests.filter(({ operation }) => operation !== "issues/update-label");
  // Each of the critic's two further rounds would ask for the head once more.
  expect([pipeline.errors, requests.length + 2]).toEqual([[], 30]);
});

test("1,000 threads cost only their nine further pages, and the last of them is read", async () => {
  const scene = await leakyPull();
  const { pull } = scene;
  const line = lineOf(pull, "password");
  const first = pull.startThread("maintainer", { path: sampleSpec, line, body: "A remark" });
  // Copies, since each real one would cost a diff.
  for (let index = 0; index < 998; index++)
    pull.threads.push(Object.create(first, { id: { value: scene.github.nextId() } }));
  pull.startThread("maintainer", { path: sampleSpec, line, body: "`password` breaks RPC-Put-V1-13." });
  expect(await requestsOfFirstReview(scene)).toBe(29);
  expect(pull.threads).toHaveLength(1000);
});

test("the summary is found behind hundreds of comments", async () => {
  const scene = await leakyPull();
  for (let index = 0; index < 250; index++) scene.pull.comment("author", `Remark ${index}`);
  await command(scene);
  await command(scene);
  expect(summaryOn(scene.pull).match(/countersign-state/g)).toHaveLength(1);
});

test("labels that are missing are created with their colour and description", async () => {
  const scene = await leakyPull();
  scene.repository.label("s/agent-reviewed", "123456", "Our own words");
  await command(scene);
  const { name, ...look } = labelOf("changes-requested", {});
  expect(scene.repository.findLabel(name)).toMatchObject(look);
  expect(scene.repository.findLabel("s/agent-reviewed")).toMatchObject({ color: "123456" });
});
