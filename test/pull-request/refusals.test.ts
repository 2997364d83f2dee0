import { expect, test } from "vitest";
import { sampleSpec } from "../../src/rules/sample.ts";
import { BOT, type LoggedRequest } from "../fake-github/index.ts";
import { changeTo, leakyPull, specWith, threadsOn } from "../support/leaky-pull.ts";
import { callerScopes, command, commented } from "../support/pipeline.ts";
import { answersOn, isUnlocked, labelsOn, reviewsOn, statusOn, summaryOn } from "../support/scene.ts";

const badLine = { status: 422, body: { message: "Unprocessable Entity", errors: ["Line could not be resolved"] } };
const mentions = (text: string) => (request: LoggedRequest) => JSON.stringify(request.body ?? "").includes(text);

test("one anchor that GitHub refuses loses no other: it goes on the file, and failing that in the summary", async () => {
  const scene = await leakyPull({ files: changeTo("password", "clientSecret") });
  const isSingle = (request: LoggedRequest) => request.operation === "pulls/create-review-comment";
  scene.github.inject("pulls/create-review", badLine);
  scene.github.inject(isSingle, badLine);
  await command(scene);
  expect([threadsOn(scene.pull), reviewsOn(scene.pull)]).toEqual([
    ["file: open", "clientSecret: open"],
    ["CHANGES_REQUESTED"],
  ]);
  await command(scene);
  expect(scene.pull.threads).toHaveLength(2);

  const stubborn = await leakyPull();
  stubborn.github.inject("pulls/create-review", badLine);
  stubborn.github.inject(isSingle, badLine, { times: 2 });
  await command(stubborn);
  expect(summaryOn(stubborn.pull)).toMatch(/took no comment for 1 finding[\s\S]*`password`/);
  expect(statusOn(stubborn.pull)).toBe("failure");
});

test("a finding outside the diff goes on its file", async () => {
  const scene = await leakyPull();
  const returned = specWith("password");
  const withheld = returned.replace(
    /(?<="password": \{)/,
    ' "x-ms-secret": true, "x-ms-mutability": ["create", "update"],',
  );
  const padded = (spec: string) => spec.replace(/("password": \{)/, `$1${"\n".repeat(9)}`);
  scene.repository.commit({ [sampleSpec]: padded(withheld) });
  scene.pull.forcePush({ [sampleSpec]: padded(returned) });
  await command(scene);
  expect(threadsOn(scene.pull)).toContain("file: open");
  expect(scene.github.requests.filter(({ status }) => status === 422)).toEqual([]);
});

test("a refused approval becomes a comment that names the setting, and is not pressed again", async () => {
  const scene = await leakyPull({ config: { approve: true }, files: changeTo("nickname") });
  await command(scene);
  expect(summaryOn(scene.pull)).toMatch(/refused `APPROVE`.*Allow GitHub Actions to create and approve/);
  await command(scene);
  expect([reviewsOn(scene.pull), statusOn(scene.pull)]).toEqual([["COMMENTED"], "success"]);
});

test("an approval of an older head is dismissed when it no longer holds", async () => {
  const scene = await leakyPull({ config: { approve: true }, files: changeTo("nickname") });
  scene.repository.actionsMayApprove = true;
  await command(scene);
  expect(reviewsOn(scene.pull)).toEqual(["APPROVED"]);
  scene.pull.forcePush(changeTo("password"));
  await command(scene);
  expect(reviewsOn(scene.pull)).toEqual(["DISMISSED", "CHANGES_REQUESTED"]);
});

test("an approval does not outlive a review that fails", async () => {
  const scene = await leakyPull({ config: { approve: true }, files: changeTo("nickname") });
  scene.repository.actionsMayApprove = true;
  await command(scene);
  scene.pull.push(changeTo("password"));
  scene.github.inject("pulls/create-review", "server-error", { times: 4 });
  await commented(scene).through();
  expect([reviewsOn(scene.pull), statusOn(scene.pull)]).toEqual([["DISMISSED"], "error"]);
});

test("a thread whose thanks GitHub refuses stays open, and gets them from the next review", async () => {
  const scene = await leakyPull();
  await command(scene);
  scene.pull.push(changeTo("nickname"));
  const errors = [{ type: "UNPROCESSABLE", message: "was submitted too quickly" }];
  scene.github.inject("graphql/addPullRequestReviewThreadReply", { status: 200, body: { data: null, errors } });
  await command(scene);
  expect(threadsOn(scene.pull)).toEqual(["password: open"]);
  expect(summaryOn(scene.pull)).toContain("GitHub refused 1 reply");
  await command(scene);
  expect(threadsOn(scene.pull)).toEqual(["password: resolved, 1 replied"]);
});

test("on the bot's own pull request, the review is a comment and the status still fails", async () => {
  const { pull, ...rest } = await leakyPull({ author: BOT });
  await command({ pull, ...rest });
  expect([reviewsOn(pull), threadsOn(pull), statusOn(pull)]).toEqual([["COMMENTED"], ["password: open"], "failure"]);
  expect(summaryOn(pull)).toContain("refused `REQUEST_CHANGES`");
});

test("without `contents: write` a fixed thread is answered and stays open, and a refused dismissal is told", async () => {
  const scene = await leakyPull();
  const { github, pull } = scene;
  await command(scene);
  pull.push(changeTo("nickname"));
  const errors = [{ type: "FORBIDDEN", message: "Branch protections do not permit dismissing this review." }];
  github.inject("graphql/dismissPullRequestReview", { status: 200, body: { data: null, errors } });
  const pipeline = commented(scene);
  pipeline.granted = { ...callerScopes, contents: "read" };
  await pipeline.through();
  expect([threadsOn(pull), isUnlocked(pull)]).toEqual([["password: open, 1 replied"], true]);
  expect(summaryOn(pull)).toMatch(/could not be dismissed[\s\S]*1 thread could not be resolved.*Add `contents: write`/);
  await command(scene);
  expect([threadsOn(pull), reviewsOn(pull)]).toEqual([["password: resolved, 1 replied"], ["DISMISSED"]]);
});

test("when the threads cannot be read, nothing is posted inline and the finding still blocks", async () => {
  const scene = await leakyPull();
  scene.github.inject(mentions("reviewThreads"), "server-error", { times: 4 });
  await command(scene);
  expect([threadsOn(scene.pull), statusOn(scene.pull)]).toEqual([[], "failure"]);
  expect(summaryOn(scene.pull)).toMatch(/could not be read[\s\S]*`password`/);
});

test("a rate limit is waited out only for so long, and then the review has failed, not passed", async () => {
  const scene = await leakyPull({ labels: ["s/agent-approved"] });
  const { github, pull } = scene;
  const body = { message: "You have exceeded a secondary rate limit." };
  github.inject("pulls/create-review", { status: 403, headers: { "retry-after": "3600" }, body });
  await commented(scene).through();
  expect(github.requests.filter(({ operation }) => operation === "pulls/create-review")).toHaveLength(1);
  expect([statusOn(pull), labelsOn(pull), isUnlocked(pull)]).toEqual(["error", ["review-incomplete"], true]);
});

test("a command that GitHub's faults keep from starting is not lost in silence", async () => {
  const scene = await leakyPull();
  scene.github.inject("repos/compare-commits", "server-error", { times: 4 });
  await expect(command(scene)).rejects.toThrow("Server Error");
  expect(answersOn(scene.pull)).toEqual([expect.stringMatching(/^Nothing was started. See \[the run\]/)]);
});

test("a fork's change of 400 files and 40,000 lines is read with git, past the limits of GitHub's diffs", async () => {
  const filler = Array.from({ length: 400 }, (_, index) => [`notes/${index}.txt`, `Line ${index}\n`.repeat(100)]);
  const scene = await leakyPull({ fork: true, files: { ...Object.fromEntries(filler), ...changeTo("password") } });
  // The fork's branch has a namesake here, which must not be the one reviewed.
  scene.repository.commit(changeTo("clientSecret"), { branch: scene.pull.branch });
  await command(scene);
  expect(threadsOn(scene.pull)).toEqual(["password: open"]);
});

test("after a rebase, what the base branch brought is not the pull request's", async () => {
  const scene = await leakyPull({ files: { "notes.txt": "Hello" } });
  scene.repository.commit(changeTo("password"));
  await command(scene);
  scene.pull.forcePush();
  await command(scene);
  expect([threadsOn(scene.pull), summaryOn(scene.pull)]).toEqual([[], expect.stringContaining("nothing was reviewed")]);
});
