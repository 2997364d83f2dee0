import { expect, test } from "vitest";
import type { Config } from "../../src/contract/config.ts";
import { rescan, type Scan } from "../../src/stages/rescan/rescan.ts";
import type { Scopes } from "../fake-github/index.ts";
import { projectRoot } from "../support/corpus.ts";
import { changeTo, configFile, firstId, leakyPull, threadsOn } from "../support/leaky-pull.ts";
import { command, commented, dispatched, jobOn } from "../support/pipeline.ts";
import { isUnlocked, labelsOn, type Scene, statusOn, summaryOn } from "../support/scene.ts";
import { readWorkflow } from "../workflow/support/files.ts";

const scopes = readWorkflow(projectRoot, ".github/workflows/rescan.yml").jobs.rescan?.permissions as Scopes;
const hours = (amount: number) => Date.now() + amount * 3_600_000;

function scanned(scene: Scene, options: Partial<Scan> = {}) {
  const job = jobOn(scene, scene.repository.automation.startRun({ event: "schedule" }), scopes);
  const defaults = { workflow: "countersign.yml", defaultBranch: "main", limit: 5, dryRun: false, now: hours(2) };
  return rescan(job, { ...defaults, ...options });
}

const scan = async (scene: Scene, options?: Partial<Scan>) =>
  (await scanned(scene, options)).map(({ number, action }) => `${number} ${action}`);

async function reviewedPull(config?: Config, body?: string) {
  const scene = await leakyPull({ config });
  await command(scene, body);
  scene.github.time = hours(0.1);
  return scene;
}

test("a new commit queues a rerun, which waits out the cool-down, keeps the options and runs no code", async () => {
  const scene = await reviewedPull({}, "/review --all");
  const { github, pull } = scene;
  expect(await scan(scene)).toEqual([]);
  pull.push(changeTo("nickname"));
  const writes = github.writes.length;
  expect([await scan(scene, { dryRun: true }), github.writes.length]).toEqual([["1 queued", "1 started"], writes]);
  expect(await scan(scene, { now: hours(0.5) })).toEqual(["1 queued", "1 waiting"]);
  expect(labelsOn(pull)).toContain("ready-for-rerun");
  expect(await scan(scene)).toEqual(["1 started"]);

  const { ticket } = await dispatched(scene).through();
  expect([ticket?.mayRunCode, ticket?.session.options]).toEqual([false, { all: true }]);
  expect([threadsOn(pull), labelsOn(pull)]).toEqual([["password: resolved, 1 replied"], ["approved", "reviewed"]]);
  expect(await scan(scene)).toEqual([]);
});

test("the author's reply queues a rerun; a command or another person's remark does not", async () => {
  const scene = await reviewedPull();
  const { pull } = scene;
  pull.comment("maintainer", "Please fix this");
  pull.comment("author", "/review");
  expect(await scan(scene)).toEqual([]);
  pull.threads[0]?.reply("author", "It is never set");
  expect(await scan(scene, { dryRun: true })).toEqual(["1 queued", "1 started"]);
});

test("the daily limit holds reruns back for a day, and the config can let them run code", async () => {
  const scene = await reviewedPull({ reruns: { "daily-limit": 1, "run-tests": true } });
  scene.pull.push(changeTo("nickname"));
  await scan(scene);
  expect((await dispatched(scene).through()).ticket?.mayRunCode).toBe(true);
  scene.pull.push(changeTo("title"));
  expect([await scan(scene), await scan(scene, { now: hours(25) })]).toEqual([
    ["1 queued", "1 waiting"],
    ["1 started"],
  ]);
});

test("with `queue: false` only the label queues, and only behind a command of someone who still may write", async () => {
  const scene = await reviewedPull({ reruns: { queue: false } });
  const { repository, pull } = scene;
  repository.openPull({ files: changeTo("password"), labels: ["s/agent-ready-for-rerun"] });
  repository.openPull({ files: changeTo("password") });
  pull.push(changeTo("nickname"));
  expect(await scan(scene)).toEqual(["2 skipped"]);
  pull.addLabel("s/agent-ready-for-rerun");
  expect(await scan(scene)).toEqual(["1 started", "2 skipped"]);
  repository.setRole("maintainer", "read");
  expect(await scan(scene)).toEqual(["1 skipped", "2 skipped"]);
});

test("a dead lock and a stray label are freed; a live lock is left alone", async () => {
  const scene = await leakyPull();
  const { repository, pull } = scene;
  const stray = repository.openPull({ files: changeTo("title"), labels: ["s/agent-review-in-progress"] });
  const { run } = await commented(scene).through("trigger");
  expect([await scan(scene), isUnlocked(pull), isUnlocked(stray)]).toEqual([["2 unlocked"], false, true]);
  repository.automation.endRun(run, "timed_out");
  expect([await scan(scene), isUnlocked(pull)]).toEqual([["1 unlocked"], true]);
  expect(summaryOn(pull)).toContain("Its run ended early");
});

test("a run that dies between its summary and its status is rerun, so that the status does not stay pending", async () => {
  const scene = await reviewedPull({ posting: "approval" });
  const applying = await commented(scene, "/review apply").through("critic");
  scene.github.inject("issues/update-comment", { after: () => applying.kill("run") });
  await applying.through();
  expect([statusOn(scene.pull), await scan(scene)]).toEqual(["pending", ["1 unlocked", "1 queued", "1 started"]]);
  await dispatched(scene).through();
  expect([statusOn(scene.pull), await scan(scene)]).toEqual(["failure", []]);
});

test("one bad pull request does not stop the batch, and a scan starts no more than its limit", async () => {
  const scene = await reviewedPull();
  const others = [2, 3].map(() => scene.repository.openPull({ files: changeTo("password") }));
  for (const pull of others) await command({ ...scene, pull });
  for (const pull of [scene.pull, ...others]) pull.push(changeTo("nickname"));
  scene.github.inject("actions/create-workflow-dispatch", "server-error", { times: 4 });
  const results = (await scan(scene, { limit: 1 })).filter((result) => !result.endsWith("queued"));
  expect(results).toEqual(["1 failed", "2 started", "3 waiting"]);
});

test("a rebase that keeps the commits' dates is a new commit", async () => {
  const scene = await reviewedPull();
  scene.repository.commit({ "notes.txt": "The base branch moves on.\n" });
  scene.pull.forcePush(undefined, { date: "2020-01-01T00:00:00Z" });
  expect(await scan(scene)).toEqual(["1 queued", "1 started"]);
});

test("a command that no longer starts a review is not dispatched hour after hour", async () => {
  const scene = await reviewedPull({ platforms: { linux: {} } }, "/review linux");
  scene.repository.commit(configFile());
  scene.pull.push(changeTo("nickname"));
  expect([await scan(scene), scene.repository.automation.dispatches]).toEqual([[], []]);
});

test("a workflow that cannot be started is named, with the line to add", async () => {
  const scene = await reviewedPull();
  scene.pull.push(changeTo("nickname"));
  const failure = async (workflow: string) => (await scanned(scene, { workflow })).at(-1)?.why;
  expect(await failure("other.yml")).toMatch(/no .github\/workflows\/other.yml.*add `workflow:`/);
  for (const on of ["issue_comment", "workflow_dispatch"]) {
    scene.repository.commit({ ".github/workflows/other.yml": `on: ${on}` });
    expect(await failure("other.yml")).toContain("`workflow_dispatch: { inputs: { pull-request: {}, comment: {}");
  }
});

test("a commit that `/review dismiss` had reviewed needs no rerun, and the next one gets its own", async () => {
  const scene = await reviewedPull();
  const { pull } = scene;
  pull.push({ "note.txt": "one" });
  await command(scene, `/review dismiss ${firstId(pull)} It is a placeholder`);
  expect(await scan(scene)).toEqual([]);
  pull.push({ "note.txt": "two" });
  expect(await scan(scene)).toEqual(["1 queued", "1 started"]);
});
