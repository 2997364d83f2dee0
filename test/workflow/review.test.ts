import { join } from "node:path";
import { expect, test } from "vitest";
import { issueCommentEvent, workflowDispatchEvent } from "../fake-github/index.ts";
import { corpus, hasCorpus, projectRoot } from "../support/corpus.ts";
import { firstId } from "../support/leaky-pull.ts";
import { command } from "../support/pipeline.ts";
import {
  callerWorkflow,
  filesIn,
  isUnlocked,
  labelsOn,
  lineUnder,
  openScene,
  reviewsOn,
  type Scene,
  statusOn,
  summariesOn,
  summaryOn,
} from "../support/scene.ts";
import { runWorkflow } from "./support/run-workflow.ts";

const caller = callerWorkflow("countersign.yml");
const example = (side: string) => filesIn(join(projectRoot, "examples/widgets", side));
const exampleScene = () => openScene(example("before"), { files: example("after"), fork: true });

async function comment({ github, repository, pull }: Scene, body: string, author = "maintainer") {
  const payload = issueCommentEvent(pull, pull.comment(author, body));
  const { jobs, ...rest } = await runWorkflow(github, repository, { caller, event: "issue_comment", payload });
  const ran = Object.entries(jobs).filter(([path, { result }]) => path !== "review" && result !== "skipped");
  return { ...rest, jobs: Object.fromEntries(ran.map(([path, { result }]) => [path.replace("review.", ""), result])) };
}

const [success, failure] = ["success", "failure"];
const allFive = { trigger: success, analyze: success, critic: success, post: success, finish: success };

function expectBlockedOn({ pull }: Scene, line: string) {
  expect(reviewsOn(pull)).toEqual(["CHANGES_REQUESTED"]);
  const leaks = pull.threads.filter(({ comments }) => /Blocking.*RPC-Put-V1-13/.test(comments[0]?.body ?? ""));
  expect(leaks.map(lineUnder)).toContain(line);
  expect(statusOn(pull)).toBe("failure");
  expect(labelsOn(pull)).toEqual(["changes-requested", "reviewed"]);
  expect(summariesOn(pull)).toHaveLength(1);
  expect(isUnlocked(pull)).toBe(true);
}

test.skipIf(!hasCorpus)("/review blocks on the password that a real change to Radius returns", async () => {
  const side = (name: string) => filesIn(join(corpus, "history/arm-radius-add-secrets", name));
  const scene = await openScene(side("base"), { files: side("head") });
  expect((await comment(scene, "/review")).jobs).toEqual(allFive);
  expectBlockedOn(scene, '"password": {');
});

test("/review blocks on the example's password, and /review dismiss goes on from that run's artifact", async () => {
  const scene = await exampleScene();
  const { pull } = scene;
  expect((await comment(scene, "/review")).jobs).toEqual(allFive);
  expectBlockedOn(scene, '"adminPassword": {');
  expect(pull.comments[0]?.minimized).toBe("resolved");
  expect(pull.threads[0]?.comments[0]?.body).toContain("/countersign/blob/v1/docs/rules/RPC-Put-V1-13.md");

  const id = firstId(pull);
  const { analyze: _skipped, ...withoutAnalyze } = allFive;
  expect((await comment(scene, `/review dismiss ${id} It is a placeholder`)).jobs).toEqual(withoutAnalyze);
  expect(summaryOn(pull)).toContain("Waived by `maintainer`: It is a placeholder");
});

test("/review cancel runs the last job, which ends the pending status", async () => {
  const scene = await exampleScene();
  scene.repository.commit({ ".github/countersign.yml": "posting: approval\n" });
  await command(scene);
  expect(statusOn(scene.pull)).toBe("pending");
  expect((await comment(scene, "/review cancel")).jobs).toEqual({ trigger: success, finish: success });
  expect(statusOn(scene.pull)).toBe("error");
});

test("an outsider's /review does nothing, and another comment starts no job", async () => {
  const scene = await exampleScene();
  expect((await comment(scene, "/review", "outsider")).jobs).toEqual({ trigger: success });
  expect((await comment(scene, "Looks good")).jobs).toEqual({});
  expect(scene.github.writes).toEqual([]);
});

test("a failed analyze job still unlocks, and says that it failed", async () => {
  const scene = await exampleScene();
  const { github, repository, pull } = scene;
  // Once the lock is taken, the git server fails every fetch.
  const breakGit = () => repository.git.text("config", "uploadpack.allowFilter", "broken");
  github.inject("graphql/minimizeComment", { after: breakGit });
  const { jobs } = await comment(scene, "/review");
  expect(jobs).toEqual({ trigger: success, analyze: failure, finish: success });
  expect(summaryOn(pull)).toMatch(/the review failed[\s\S]*The analyze job failed/);
  expect([pull.threads, reviewsOn(pull), statusOn(pull), isUnlocked(pull)]).toEqual([[], [], "error", true]);
});

test("an artifact whose bytes were changed posts no finding, and says so", async () => {
  const scene = await exampleScene();
  const { github, repository, pull } = scene;
  // The zip's comment is the one part that can change without harm to its files.
  const tamper = (zip: Buffer) => Buffer.concat([zip.subarray(0, -2), Buffer.from([1, 0, 33])]);
  const signedUrl = github.signedUrl.bind(github);
  const isReview = (zip: Buffer) => repository.automation.runs[0]?.artifacts[1]?.zip === zip;
  github.signedUrl = (name, zip) => signedUrl(name, isReview(zip) ? tamper(zip) : zip);
  expect((await comment(scene, "/review")).jobs).toEqual({ ...allFive, post: failure });
  expect(summaryOn(pull)).toContain("has the wrong digest, so no finding is posted");
  expect([pull.threads, statusOn(pull), isUnlocked(pull)]).toEqual([[], "error", true]);
});

const asksForHead = ({ body }: { body: unknown }) => /\{ headRefOid \}/.test(JSON.stringify(body ?? ""));
const badCredentials = { status: 401, body: { message: "Bad credentials" } };

test("a critic that fails once gets a second try", async () => {
  const scene = await exampleScene();
  scene.github.inject(asksForHead, badCredentials);
  expect((await comment(scene, "/review")).jobs).toEqual(allFive);
  expect(scene.github.requests.filter(asksForHead).map(({ status }) => status)).toEqual([401, 200]);
  expectBlockedOn(scene, '"adminPassword": {');
});

test("a critic that fails twice shows no finding and offers the hand-off", async () => {
  const scene = await exampleScene();
  const { github, pull } = scene;
  github.inject(asksForHead, badCredentials, { times: 2 });
  const { post: _skipped, ...withoutPost } = allFive;
  expect((await comment(scene, "/review")).jobs).toEqual({ ...withoutPost, critic: failure });
  expect(summaryOn(pull)).toMatch(/CAUTION[\s\S]*\/review verdict/);
  expect([pull.threads, statusOn(pull), isUnlocked(pull)]).toEqual([[], "error", true]);
});

test("a maintainer can start a review by hand", async () => {
  const scene = await exampleScene();
  const { github, repository, pull } = scene;
  const payload = workflowDispatchEvent(repository, { "pull-request": String(pull.number), options: "--all" });
  expect(await runWorkflow(github, repository, { caller, event: "workflow_dispatch", payload })).toMatchObject({
    conclusion: success,
  });
  expectBlockedOn(scene, '"adminPassword": {');
});

test("-b starts a second run, on that branch, which reviews", async () => {
  const scene = await exampleScene();
  const { github, repository } = scene;
  repository.commit({ ".github/countersign.yml": "labels: { on-blocking: [trial] }" }, { branch: "next" });
  expect((await comment(scene, "/review -b next")).jobs).toEqual({ trigger: success, finish: success });
  const [{ inputs, run } = {}] = repository.automation.dispatches;
  const payload = workflowDispatchEvent(repository, inputs ?? {}, { sender: "github-actions[bot]", branch: "next" });
  await runWorkflow(github, repository, { caller, event: "workflow_dispatch", payload, run });
  expect([labelsOn(scene.pull), statusOn(scene.pull)]).toEqual([["changes-requested", "reviewed", "trial"], "failure"]);
});

test("the scanner starts a rerun for the author's new commit, and that run reviews it", async () => {
  const scene = await exampleScene();
  const { github, repository, pull } = scene;
  repository.commit({ ".github/countersign.yml": "reruns: { cooldown-minutes: 0 }" });
  await comment(scene, "/review");
  pull.push(example("before"));
  const scan = await runWorkflow(github, repository, {
    caller: callerWorkflow("countersign-reruns.yml"),
    event: "schedule",
  });
  expect(scan.log).toContain(`Pull request ${pull.number}, started: a new commit`);

  const [{ inputs, run } = {}] = repository.automation.dispatches;
  const payload = workflowDispatchEvent(repository, inputs ?? {}, { sender: "github-actions[bot]" });
  await runWorkflow(github, repository, { caller, event: "workflow_dispatch", payload, run });
  expect(pull.threads.map(({ isResolved }) => isResolved)).not.toContain(false);
  expect([reviewsOn(pull), statusOn(pull), labelsOn(pull)]).toEqual([["DISMISSED"], "success", ["reviewed"]]);
});
