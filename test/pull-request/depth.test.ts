import { expect, test } from "vitest";
import { sampleSpec } from "../../src/rules/sample.ts";
import { changeTo, leakyPull, threadsOn } from "../support/leaky-pull.ts";
import { command } from "../support/pipeline.ts";
import { labelsOn, reviewsOn, statusOn, summaryOn } from "../support/scene.ts";

test("a draft is reviewed with a note, and is not approved", async () => {
  const scene = await leakyPull({ draft: true, config: { approve: true }, files: changeTo("nickname") });
  scene.repository.actionsMayApprove = true;
  await command(scene);
  expect(summaryOn(scene.pull)).toContain("This pull request is a draft.");
  expect([reviewsOn(scene.pull), statusOn(scene.pull)]).toEqual([[], "success"]);
});

test("a conflict is noted, though GitHub does not know of it when first asked", async () => {
  const scene = await leakyPull();
  scene.repository.commit(changeTo("nickname"));
  await command(scene);
  expect(summaryOn(scene.pull)).toContain("conflicts with its base branch");
  expect(threadsOn(scene.pull)).toEqual(["password: open"]);
});

test("past the size guardrail a maintainer chooses, and only the whole change can pass", async () => {
  const spec = { openapi: "3.0.3", info: { title: "Parts", version: "1" }, paths: {} };
  const parts = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`parts/${index}.json`, spec]));
  const scene = await leakyPull({ files: { ...parts, ...changeTo("nickname") } });
  const { pull } = scene;
  const top = () => summaryOn(pull).split("<details")[0];
  await command(scene);
  expect(top()).toMatch(/501 files could not be reviewed[\s\S]*`\/review --only GLOB`.*`\/review --all`/);
  expect([statusOn(pull), labelsOn(pull)]).toEqual(["error", ["review-incomplete", "reviewed"]]);
  await command(scene, `/review --only ${sampleSpec}`);
  expect([top(), statusOn(pull)]).toEqual([expect.stringMatching(/Reviewed 1 file.*500 files could not/), "error"]);
  await command(scene, "/review --all");
  expect([top(), statusOn(pull)]).toEqual([expect.stringContaining("Reviewed 501 files"), "success"]);
});
