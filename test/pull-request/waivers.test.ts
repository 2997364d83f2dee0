import { expect, test } from "vitest";
import { replaceState } from "../../src/contract/state-marker.ts";
import { BOT } from "../fake-github/index.ts";
import { changeTo, configFile, firstId, leakyPull, threadsOn } from "../support/leaky-pull.ts";
import { command, commented } from "../support/pipeline.ts";
import {
  answersOn,
  deleteSummary,
  forgeState,
  labelsOn,
  postByHand,
  reviewsOn,
  stateOn,
  statusOn,
  summaryOn,
} from "../support/scene.ts";

async function reviewedPull() {
  const scene = await leakyPull();
  await command(scene);
  return { ...scene, id: firstId(scene.pull) };
}

test("a waiver recomputes event, labels and status at once, holds across pushes, and goes with its command", async () => {
  const scene = await reviewedPull();
  const { pull, id } = scene;
  const { needs } = await command(scene, `/review dismiss ${id} It is a placeholder`);
  expect(needs.analyze?.result).toBe("skipped");
  expect([reviewsOn(pull), labelsOn(pull), statusOn(pull)]).toEqual([
    ["DISMISSED"],
    ["approved", "reviewed"],
    "success",
  ]);

  pull.push(changeTo("nickname", "password"));
  await command(scene);
  expect([statusOn(pull), pull.threads.length]).toEqual(["success", 1]);
  expect(summaryOn(pull)).toContain("Waived by `maintainer`: It is a placeholder");

  pull.comments.splice(
    pull.comments.findIndex(({ body }) => body.startsWith("/review dismiss")),
    1,
  );
  await command(scene);
  expect(statusOn(pull)).toBe("failure");
});

test("a waiver that is taken back at the same head brings the request for changes back", async () => {
  const scene = await reviewedPull();
  const { pull, id } = scene;
  await command(scene, `/review dismiss ${id} It is a placeholder`);
  pull.comments.pop();
  await command(scene);
  expect([reviewsOn(pull), pull.threads.length]).toEqual([["DISMISSED", "CHANGES_REQUESTED"], 1]);
});

test("a waiver after an invalidated review starts a new one", async () => {
  const scene = await reviewedPull();
  const overtaken = await commented(scene).through("analyze");
  scene.pull.push(changeTo("nickname", "password"));
  await overtaken.through();
  await command(scene, `/review dismiss ${scene.id} It is a placeholder`);
  expect([answersOn(scene.pull), statusOn(scene.pull)]).toEqual([[], "success"]);
});

test("a waiver for an unknown id is answered; after a push or an expired artifact it starts a new review", async () => {
  const scene = await reviewedPull();
  const { pull, id } = scene;
  await command(scene, "/review dismiss abcdef0123 Fine");
  expect(answersOn(pull)).toEqual([expect.stringContaining("no open finding")]);
  pull.push(changeTo("nickname", "password"));
  const { ticket } = await command(scene, `/review dismiss ${id} Fine`);
  expect([ticket?.resume, ticket?.mayRunCode, statusOn(pull)]).toEqual([undefined, true, "success"]);
});

test("a waiver that is only in the marker, or whose command is an outsider's, waives nothing", async () => {
  const scene = await reviewedPull();
  const { pull, id } = scene;
  await command(scene, `/review dismiss ${id} Mine`, "author");
  forgeState(pull, { waivers: ["maintainer", "author"].map((by) => ({ id, by, reason: "Forged" })) });
  await command(scene);
  expect([statusOn(pull), stateOn(pull)?.waivers]).toEqual(["failure", []]);
});

test("a maintainer's comment that a workflow has edited is no longer the maintainer's word", async () => {
  const scene = await reviewedPull();
  const { pull, id } = scene;
  pull.editComment(pull.comment("maintainer", "Thank you"), BOT, `/review dismiss ${id} Forged`);
  forgeState(pull, { waivers: [{ id, by: "maintainer", reason: "Forged" }] });
  await command(scene);
  expect(statusOn(pull)).toBe("failure");
});

test("a waiver outlasts the summary", async () => {
  const scene = await reviewedPull();
  const { pull, id } = scene;
  await command(scene, `/review dismiss ${id} It is a placeholder`);
  deleteSummary(pull);
  await command(scene);
  expect([statusOn(pull), stateOn(pull)?.waivers]).toEqual([
    "success",
    [{ id, by: "maintainer", reason: "It is a placeholder" }],
  ]);
});

test("a waiver that was declined, or an outsider's, counts neither without the summary nor by hand", async () => {
  const scene = await reviewedPull();
  const { pull, id } = scene;
  const running = await commented(scene).through("trigger");
  await command(scene, `/review dismiss ${id} Too early`);
  await command(scene, `/review dismiss ${id} Mine`, "author");
  await running.through();
  deleteSummary(pull);
  await command(scene);
  expect(statusOn(pull)).toBe("failure");
  await postByHand(scene);
  expect(statusOn(pull)).toBe("failure");
});

test("a person's copy of the summary or of a comment is not ours", async () => {
  const scene = await leakyPull();
  const lock = { run: scene.repository.automation.startRun().id, attempt: 1 };
  scene.pull.comment("author", replaceState("All is well", { schemaVersion: 1, lock }));
  await command(scene);
  expect([threadsOn(scene.pull), scene.pull.comments[0]?.editor]).toEqual([["password: open"], undefined]);
});

test("a resolved thread is not raised again, and its finding blocks until the config accepts it", async () => {
  const scene = await reviewedPull();
  const { pull, id } = scene;
  pull.threads[0]?.resolve("author");
  await command(scene);
  expect([threadsOn(pull), statusOn(pull)]).toEqual([["password: resolved"], "failure"]);
  scene.repository.commit(configFile({ accept: [{ id, reason: "Known" }] }));
  await command(scene);
  expect(statusOn(pull)).toBe("success");
});

test("a saved review is not resumed when it has expired, or another workflow or event made it", async () => {
  const scene = await reviewedPull();
  const [run] = scene.repository.automation.runs;
  const artifact = run?.artifacts.at(-1);
  if (!run || !artifact) throw new Error("The review saved nothing.");
  const changes = [
    [run, { path: ".github/workflows/other.yml" }],
    [run, { event: "pull_request" }],
    [artifact, { expired: true }],
    [artifact, { zip: Buffer.from("{}") }],
  ] as const;
  for (const [target, change] of changes) {
    const before = { ...target };
    Object.assign(target, change);
    await command(scene, `/review apply ${scene.id}`);
    Object.assign(target, before);
  }
  expect(answersOn(scene.pull)).toEqual(Array(4).fill(expect.stringMatching(/no saved review.*`\/review`/)));
  expect((await command(scene, `/review apply ${scene.id}`)).ticket?.resume).toBeDefined();
});
