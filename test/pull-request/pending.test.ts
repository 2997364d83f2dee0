import { expect, test } from "vitest";
import { fixPull, trueFix, untestedFix } from "../support/fix-pull.ts";
import { changeTo, leakyPull } from "../support/leaky-pull.ts";
import { command, commented, rerun } from "../support/pipeline.ts";
import { answersOn, deleteSummary, isUnlocked, labelsOn, type Scene, statusOn } from "../support/scene.ts";

async function heldPull() {
  const scene = await leakyPull({ config: { posting: "approval" } });
  await command(scene);
  expect(statusOn(scene.pull)).toBe("pending");
  return scene;
}

test.each<[string, (scene: Scene) => unknown]>([
  ["it waits", () => {}],
  ["it is being applied", (scene) => commented(scene, "/review apply").through("critic")],
  ["the head has moved", ({ pull }) => pull.push(changeTo("nickname"))],
  ["the pull request is closed", ({ pull }) => pull.close()],
  ["its summary is deleted", ({ pull }) => deleteSummary(pull)],
  [
    "a new head is under review",
    (scene) => {
      scene.pull.push(changeTo("nickname"));
      return commented(scene).through("trigger");
    },
  ],
])("cancelling ends a held plan's pending status when %s", async (_name, prepare) => {
  const scene = await heldPull();
  const { pull, repository } = scene;
  const held = pull.head;
  await prepare(scene);
  await command(scene, "/review cancel");
  expect(repository.automation.statusesOf(held)).toMatchObject([
    { state: "error", description: "The review was cancelled" },
  ]);
  expect([labelsOn(pull), isUnlocked(pull)]).toEqual([[], true]);
});

test("cancelling leaves the verdict of an earlier review, and gives no status to a commit without one", async () => {
  const scene = await leakyPull();
  for (const expected of [undefined, "failure"]) {
    await commented(scene).through("critic");
    await command(scene, "/review cancel");
    expect(statusOn(scene.pull)).toBe(expected);
    await command(scene);
  }
});

test("a cancel that is slow to finish leaves the status of a plan that was held since", async () => {
  const scene = await heldPull();
  const slow = await commented(scene, "/review cancel").through("trigger");
  await command(scene);
  await slow.through();
  expect([slow.errors, statusOn(scene.pull)]).toEqual([[], "pending"]);
});

test("a cancel whose last job died can be sent again", async () => {
  const scene = await heldPull();
  await commented(scene, "/review cancel").through("trigger");
  await command(scene, "/review cancel");
  expect([answersOn(scene.pull), statusOn(scene.pull)]).toEqual([["No review is running or waiting."], "error"]);
});

test("the review of a new head ends the wait of the old one", async () => {
  const scene = await heldPull();
  const { pull } = scene;
  const held = pull.head;
  pull.push(changeTo("nickname"));
  await command(scene);
  expect([statusOn(pull, held), statusOn(pull)]).toEqual(["error", "pending"]);
});

test("a wait for tests outlasts a cancel with nothing to cancel, and ends with a new head's review", async () => {
  const scene = await fixPull(untestedFix);
  const { pull } = scene;
  const failed = pull.head;
  await command(scene);
  const untested = pull.push(trueFix);
  await rerun(scene).through();
  await command(scene, "/review cancel");
  expect(statusOn(pull)).toBe("pending");
  pull.push({ "note.txt": "One more" });
  await command(scene);
  expect([failed, untested, pull.head].map((sha) => statusOn(pull, sha))).toEqual(["failure", "error", "success"]);
});
