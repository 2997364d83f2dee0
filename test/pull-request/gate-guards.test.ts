import { expect, test } from "vitest";
import { workflowDispatchEvent } from "../fake-github/index.ts";
import { fixPull, trueFix, untestedFix } from "../support/fix-pull.ts";
import { command, commented, Pipeline, rerun } from "../support/pipeline.ts";
import { labelsOn, type Scene, statusOn, summaryOn } from "../support/scene.ts";

const publicFork = { fork: true, private: false };

async function mayRun(pipeline: Pipeline) {
  const { ticket, run } = await pipeline.through("trigger");
  run.attempts = ["success"];
  return ticket?.mayRunCode;
}

const dispatch = ({ repository, pull }: Scene, inputs = {}) =>
  workflowDispatchEvent(repository, { "pull-request": String(pull.number), ...inputs });

test("a fork's head may run if it was pushed before the command, by comment or by hand", async () => {
  const scene = await fixPull(trueFix, publicFork);
  for (const order of [() => commented(scene), () => new Pipeline(scene, dispatch(scene))]) {
    expect(await mayRun(order())).toBe(true);
    const early = order();
    scene.pull.push({}, { date: "2020-01-01T00:00:00Z" });
    expect(await mayRun(early)).toBe(false);
  }
});

test("a commit that was there once, and came back after the command, may not run", async () => {
  const scene = await fixPull(untestedFix, publicFork);
  const { pull } = scene;
  const hidden = pull.head;
  pull.forcePush(trueFix);
  const pipeline = commented(scene);
  pull.head = hidden;
  pull.headRepository.setBranch(pull.branch, hidden, true);
  expect(await mayRun(pipeline)).toBe(false);
});

test("a private fork has no record to read, so the summary asks for the whole SHA", async () => {
  const scene = await fixPull(trueFix, { fork: true });
  const { pull } = scene;
  expect((await command(scene, `/review ${pull.head.slice(0, 7)}`)).needs.test?.result).toBe("skipped");
  expect(summaryOn(pull)).toContain(`\`/review ${pull.head}\``);
  await command(scene, `/review ${pull.head}`);
  expect(labelsOn(pull)).toContain("gate-passed");
});

test.each([
  [{ ...publicFork }, "gate-inconclusive"],
  [{ ...publicFork, config: { "forks-on-self-hosted": true } }, "gate-passed"],
  [{}, "gate-passed"],
])("on a self-hosted runner, %j gives %s", async (options, label) => {
  const scene = await fixPull(trueFix, options);
  const pipeline = commented(scene);
  pipeline.machine.hosted = false;
  await pipeline.through();
  expect(labelsOn(scene.pull)).toContain(label);
});

test("a rerun runs no code: it keeps the result of the same commit, and says so of a new one", async () => {
  const scene = await fixPull(untestedFix);
  const { pull } = scene;
  await command(scene);
  expect((await rerun(scene).through()).needs.test?.result).toBe("skipped");
  expect([statusOn(pull), summaryOn(pull)]).toEqual(["failure", expect.stringContaining("Gate FAILED")]);
  pull.push(trueFix);
  expect((await rerun(scene).through()).needs.test?.result).toBe("skipped");
  expect(summaryOn(pull)).toMatch(/Gate INCONCLUSIVE.*unless `reruns.run-tests` is set/);
});

test.each([
  [false, true],
  [true, false],
])("with run-tests and fork: %s, that a rerun may run a new commit is %s", async (fork, expected) => {
  const scene = await fixPull(trueFix, { fork, private: false, config: { reruns: { "run-tests": true } } });
  await mayRun(commented(scene));
  scene.pull.push(untestedFix);
  expect(await mayRun(rerun(scene))).toBe(expected);
});

const blocks = ({ pull }: Scene) => pull.reviews.filter(({ state }) => state === "CHANGES_REQUESTED").length;

test("no push, rerun or cancel clears a FAILED gate: only tests that run again do", async () => {
  const scene = await fixPull(untestedFix);
  const { pull } = scene;
  await command(scene);
  for (const note of ["one", "two"]) {
    pull.push({ ...trueFix, "note.txt": note });
    await rerun(scene).through();
    expect([statusOn(pull), blocks(scene)]).toEqual(["pending", 1]);
    expect(summaryOn(pull)).toContain("The last test result was FAILED.");
    await commented(scene).through("trigger");
    await command(scene, "/review cancel");
  }
  await rerun(scene).through();
  expect([statusOn(pull), blocks(scene)]).toEqual(["pending", 1]);

  await command(scene);
  expect([statusOn(pull), blocks(scene)]).toEqual(["success", 0]);
  pull.push({ "note.txt": "three" });
  await rerun(scene).through();
  expect(statusOn(pull)).toBe("success");
});

test("a test job that refuses to run the code clears no failure", async () => {
  const scene = await fixPull(untestedFix, publicFork);
  await command(scene);
  scene.pull.push(trueFix);
  const pipeline = commented(scene);
  pipeline.machine.hosted = false;
  await pipeline.through();
  expect([statusOn(scene.pull), blocks(scene)]).toEqual(["pending", 1]);
});
