import { expect, test } from "vitest";
import { hazardsIn } from "../../src/markdown/hygiene.ts";
import { addWorkflowRun, tapFailure } from "../support/ci-checks.ts";
import { leakyPull } from "../support/leaky-pull.ts";
import { command, commented } from "../support/pipeline.ts";
import { answersOn, isUnlocked, openScene, type Scene, statusOn } from "../support/scene.ts";

const open = () => openScene({ "src/add.js": "old" }, { files: { "src/add.js": "new" }, fork: true });

async function report(scene: Scene): Promise<string> {
  await command(scene, "/review tests");
  expect(answersOn(scene.pull)).toHaveLength(1);
  return answersOn(scene.pull).join();
}

const sectionOf = (body: string, title: string) => body.split("<details").find((part) => part.includes(title)) ?? "";

test("each failure is sorted with its evidence, in one comment, and nothing else is written", async () => {
  const scene = await open();
  const { github, repository, pull } = scene;
  const old = tapFailure("connects", "the port is taken");
  addWorkflowRun(scene, repository.tip(), { unit: { log: old }, lint: "success" });
  addWorkflowRun(scene, pull.head, {
    unit: { log: old + tapFailure("adds", "3 is not 4, in src/add.js") },
    lint: { log: "exit 1", annotations: [{ path: "src/add.js", line: 1, message: "No var" }] },
    build: { log: "No space left on device" },
    expired: {},
  });
  const { automation } = repository;
  const detailsUrl = "https://ci.example.com/builds/1";
  automation.addCheckRun({ sha: pull.head, name: "devices", conclusion: "failure", app: "other-ci", detailsUrl });
  automation.addStatus({ sha: pull.head, context: "deploy", state: "error", targetUrl: "https://cd.example.com/2" });

  const body = await report(scene);
  expect(body).toContain("Checks: not ready");
  expect(sectionOf(body, "caused by this pull request (2)")).toMatch(/`adds`.*It names src\/add.js/s);
  expect(sectionOf(body, "caused by this pull request (2)")).toMatch(/ci.yml \/ lint.*passes on the base.*No var/s);
  expect(sectionOf(body, "Likely unrelated (1)")).toMatch(/`connects`.*fails in the same way on the base/s);
  expect(sectionOf(body, "Needs a person (1)")).toContain("No space left on device");
  const unknown = sectionOf(body, "Not enough data (3)");
  for (const text of [`(${detailsUrl})`, "(https://cd.example.com/2)", "log could not be read"]) {
    expect(unknown).toContain(text);
  }
  expect(github.writes.map(({ operation }) => operation)).toEqual(["graphql/minimizeComment", "issues/create-comment"]);
});

test("the comment is updated in place, and only what finished and passed is green", async () => {
  const scene = await open();
  const { pull, repository } = scene;
  expect(await report(scene)).toContain("This commit has no checks");
  const { id } = pull.comments[1] ?? {};
  addWorkflowRun(scene, pull.head, { unit: "skipped" });
  expect(await report(scene)).toContain("This commit has no checks");
  addWorkflowRun(scene, pull.head, { unit: "cancelled" });
  expect(await report(scene)).toMatch(/not enough data.*was cancelled/s);
  // Its later jobs have no check yet.
  const run = addWorkflowRun(scene, pull.head, { unit: "success" }, { attempts: [null] });
  expect(await report(scene)).toMatch(/not enough data.*Not finished \(1\)/s);
  repository.automation.endRun(run);
  repository.automation.addStatus({ sha: pull.head, context: "countersign", state: "failure" });
  expect(await report(scene)).toContain("Checks: no failures");
  addWorkflowRun(scene, pull.head, {}, { path: ".github/workflows/e2e.yml", attempts: ["action_required"] });
  expect(await report(scene)).toMatch(/not enough data.*`e2e.yml`/s);
  expect(pull.comments.find(({ body }) => body.includes("Checks:"))?.id).toBe(id);
});

test("a failure is unrelated only beside the same job of the same workflow", async () => {
  const scene = await open();
  const { pull, repository } = scene;
  const unit = { log: tapFailure("connects", "the port is taken") };
  addWorkflowRun(scene, pull.head, { unit });
  addWorkflowRun(scene, repository.tip(), { unit }, { path: ".github/workflows/windows.yml", event: "push" });
  expect(await report(scene)).toContain("No recent base commit has a result");
  addWorkflowRun(scene, repository.tip(), { unit }, { event: "push" });
  expect(await report(scene)).toContain("no failure comes from this pull request");
});

test("a failure behind a hundred checks is found, and a log that is too long is not trusted in part", async () => {
  const scene = await open();
  const unit = { log: tapFailure("connects", "the port is taken") };
  const passing = Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`job ${index}`, "success" as const]));
  addWorkflowRun(scene, scene.repository.tip(), { unit });
  addWorkflowRun(scene, scene.pull.head, { unit: { log: unit.log + ".\n".repeat(9 * 2 ** 20) }, ...passing });
  expect(await report(scene)).toMatch(/Checks: not enough data.*log could not be read/s);
});

test("a log's words stay text", async () => {
  const scene = await open();
  const hostile = "@maintainer #12 </details> [a](https://example.com) ``` <!-- x -->";
  addWorkflowRun(scene, scene.pull.head, { [hostile]: { log: tapFailure(hostile, hostile) } });
  const body = await report(scene);
  expect(body).toContain("@maintainer");
  expect(hazardsIn(body, [/\[Run\]\((.*)\/actions/.exec(body)?.[1] ?? ""])).toEqual([]);
});

test("it answers while a review holds the lock, and leaves that review alone", async () => {
  const scene = await leakyPull();
  const review = await commented(scene).through("critic");
  await report(scene);
  expect(isUnlocked(scene.pull)).toBe(false);
  expect([(await review.through()).errors, statusOn(scene.pull)]).toEqual([[], "failure"]);
});

test("a run that is overtaken does not overwrite the later answer, and a moved head is said", async () => {
  const scene = await open();
  addWorkflowRun(scene, scene.pull.head, { unit: "success" });
  const [first, second] = [commented(scene, "/review tests"), commented(scene, "/review tests")];
  for (const run of [first, second]) await run.through("analyze");
  scene.pull.push({ "src/add.js": "newer" });
  await first.through();
  expect(answersOn(scene.pull)).toEqual([expect.stringContaining("Checks: out of date")]);
  const latest = await report(scene);
  await second.through();
  expect(answersOn(scene.pull)).toEqual([latest]);
});

test("when the checks cannot be listed, the command is answered with that", async () => {
  const scene = await open();
  scene.github.inject("checks/list-for-ref", {
    status: 403,
    body: { message: "Resource not accessible by integration" },
  });
  await commented(scene, "/review tests").through();
  expect(answersOn(scene.pull)).toEqual([expect.stringMatching(/not looked at.*`checks: read`/)]);
});
