import { expect, test } from "vitest";
import { countersign } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { adder, fixPull, testOf, trueFix, untestedFix } from "../support/fix-pull.ts";
import { changeTo } from "../support/leaky-pull.ts";
import { command, commented, rerun } from "../support/pipeline.ts";
import { deleteSummary, labelsOn, postByHand, reviewsOn, type Scene, statusOn, summaryOn } from "../support/scene.ts";

const standing = ({ pull }: Scene) => [statusOn(pull), labelsOn(pull), reviewsOn(pull)];
const failed = ["failure", ["changes-requested", "gate-failed", "reviewed"], ["CHANGES_REQUESTED"]];

/** No test runs for a private fork unless the command names the whole SHA. */
async function testedFork(files = untestedFix, options: Parameters<typeof fixPull>[1] = {}) {
  const scene = await fixPull(files, { fork: true, ...options });
  await command(scene, `/review ${scene.pull.head}`);
  return scene;
}

async function reviewThatDies(scene: Scene, job: "analyze" | "test") {
  const pipeline = await commented(scene, `/review ${scene.pull.head}`).through(job === "test" ? "critic" : "trigger");
  pipeline.needs[job] = { result: "failure", outputs: {} };
  await pipeline.through();
}

test("a FAILED gate outlasts its summary, a review that failed and a test job that died", async () => {
  const scene = await testedFork();
  deleteSummary(scene.pull);
  await reviewThatDies(scene, "analyze");
  await command(scene);
  expect(standing(scene)).toEqual(failed);
  expect(summaryOn(scene.pull)).toContain("The last result on this commit stands: Gate FAILED.");
  deleteSummary(scene.pull);
  await reviewThatDies(scene, "test");
  expect(standing(scene)).toEqual(failed);

  scene.pull.title = "Tidy the sum";
  await command(scene, `/review ${scene.pull.head}`);
  deleteSummary(scene.pull);
  await command(scene);
  expect([statusOn(scene.pull), reviewsOn(scene.pull)]).toEqual(["success", ["DISMISSED"]]);
});

test("a FAILED gate that was held for approval outlasts its summary", async () => {
  const scene = await testedFork(untestedFix, { config: { posting: "approval" } });
  deleteSummary(scene.pull);
  await command(scene);
  await command(scene, "/review apply");
  expect(standing(scene)).toEqual(failed);
});

test.each(["push", "forcePush"] as const)("failed deep tests outlast their summary and a %s", async (push) => {
  const deep = { runner: "node" as const, runs: 1, files: ["*.deep.js"], categories: { all: { paths: ["**"] } } };
  const before = { "add.js": adder("a - b"), "ui.deep.js": testOf("assert.fail('too slow')") };
  const scene = await testedFork(trueFix, { before, config: { "deep-tests": deep } });
  const { pull } = scene;
  deleteSummary(pull);
  await command(scene);
  expect(statusOn(pull)).toBe("failure");
  for (const note of ["one", "two"]) {
    deleteSummary(pull);
    pull[push]({ ...trueFix, "note.txt": note });
    await command(scene);
    expect([statusOn(pull), reviewsOn(pull)]).toEqual(["pending", ["CHANGES_REQUESTED"]]);
  }
});

test("a review with nothing to run clears a FAILED gate only on a new commit", async () => {
  const tests = { runner: "node" as const, runs: 1, platform: "linux" };
  const scene = await fixPull(untestedFix, { config: { tests, platforms: { linux: {}, windows: {} } } });
  await command(scene);
  await command(scene, "/review windows");
  expect(standing(scene)).toEqual(failed);
  scene.pull.push({ "add.test.js": null });
  await rerun(scene).through();
  expect(statusOn(scene.pull)).toBe("pending");
  await command(scene);
  expect(statusOn(scene.pull)).toBe("success");
});

test("the label remembers a failure whose commit is no longer listed", async () => {
  const scene = await testedFork();
  deleteSummary(scene.pull);
  scene.pull.push({ "note.txt": "one" });
  scene.pull.forcePush();
  await command(scene);
  expect(statusOn(scene.pull)).toBe("pending");
});

test("posting by hand lifts a FAILED gate only with tests of its own", async () => {
  const scene = await fixPull(untestedFix);
  await command(scene);
  await postByHand(scene);
  expect(standing(scene)).toEqual(failed);

  scene.pull.push(trueFix);
  await postByHand(scene);
  expect(statusOn(scene.pull)).toBe("pending");
  const { run } = await rerun(scene).through();
  const env = { ...scene.github.env(), GH_TOKEN: scene.github.personalToken("maintainer") };
  const artifact = folderWith(JSON.parse(String(run.artifacts.at(-1)?.zip)));
  expect((await countersign(artifact, ["post", "."], env, "all\n")).stderr).toContain("Posted to");
  expect(statusOn(scene.pull)).toBe("pending");

  await postByHand(scene, "--run-tests");
  expect([statusOn(scene.pull), labelsOn(scene.pull)]).toEqual(["success", expect.arrayContaining(["gate-passed"])]);
});

test("a FAILED gate that was posted by hand outlasts a review that runs no code", async () => {
  const scene = await fixPull(untestedFix, { fork: true });
  await command(scene);
  await postByHand(scene, "--run-tests");
  await command(scene);
  expect(standing(scene)).toEqual(failed);
});

test("posting by hand keeps any other result of the commit, and approves nothing past an INCONCLUSIVE one", async () => {
  const scene = await fixPull({ ...trueFix, ...changeTo("nickname") }, { fork: true });
  for (const body of ["/review", `/review ${scene.pull.head}`]) {
    await command(scene, body);
    const before = standing(scene);
    await postByHand(scene);
    expect(standing(scene)).toEqual(before);
  }
});
