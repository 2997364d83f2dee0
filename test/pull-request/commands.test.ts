import { expect, test } from "vitest";
import { issueCommentEvent, workflowDispatchEvent } from "../fake-github/index.ts";
import { changeTo, configFile, leakyPull, threadsOn } from "../support/leaky-pull.ts";
import { callerScopes, command, commented, dispatched, Pipeline } from "../support/pipeline.ts";
import { answersOn, type Scene, stateOn, statusOn } from "../support/scene.ts";

/** The ticket that a command gets. The run then ends, which frees the lock. */
async function ticketFor(scene: Scene, body: string, author?: string) {
  const { ticket, run } = await commented(scene, body, author).through("trigger");
  scene.repository.automation.endRun(run);
  return ticket;
}

test("only someone who may write at this moment can command, and anyone else gets no answer", async () => {
  const scene = await leakyPull();
  const { repository, github } = scene;
  repository.setRole("triager", "triage");
  for (const login of ["outsider", "author", "triager", "github-actions[bot]"]) await command(scene, "/review", login);
  await command(scene, "/review help", "outsider");
  await command(scene, "Please /review this");
  expect(github.writes).toEqual([]);
  repository.setRole("triager", "maintain");
  expect(await ticketFor(scene, "/review", "triager")).toBeDefined();
});

test("an edited comment and a comment on an issue are no commands", async () => {
  const scene = await leakyPull();
  const issue = scene.repository.openIssue();
  const edited = { ...issueCommentEvent(scene.pull, scene.pull.comment("maintainer", "/review")), action: "edited" };
  for (const event of [edited, issueCommentEvent(issue, issue.comment("maintainer", "/review"))]) {
    await new Pipeline(scene, event).through();
  }
  expect(scene.github.requests).toEqual([]);
});

test.each([
  ["/review aply", "Did you mean `apply`?"],
  ["/review --model-url http://127.0.0.1:1", "is not understood"],
  ["/review 1234567", "not `1234567`"],
  ["/review -b nowhere", "has no branch `nowhere`"],
  ["/review apply", "no saved review"],
  ["/review dismiss abcdef0123 Fine", "Nothing has been reviewed"],
])("%s gets a one-line answer, once, and stays in view", async (body, text) => {
  const scene = await leakyPull();
  const event = issueCommentEvent(scene.pull, scene.pull.comment("maintainer", body));
  await new Pipeline(scene, event).through();
  await new Pipeline(scene, event).through();
  expect(answersOn(scene.pull)).toEqual([expect.stringContaining(text)]);
  expect(answersOn(scene.pull)[0]).not.toContain("\n");
  expect([scene.pull.comments[0]?.minimized, stateOn(scene.pull)]).toEqual([undefined, undefined]);
});

test("help is answered, and a closed pull request is not reviewed", async () => {
  const scene = await leakyPull();
  await command(scene, "/review help");
  scene.pull.close();
  await command(scene);
  expect(answersOn(scene.pull)).toEqual([
    expect.stringContaining("/review dismiss"),
    expect.stringContaining("closed"),
  ]);
});

test("the config comes from the default branch, never from the pull request, and a fault in it is named", async () => {
  const scene = await leakyPull({
    files: { ...changeTo("password"), ...configFile({ rules: { "RPC-Put-V1-13": "off" } }) },
  });
  expect((await ticketFor(scene, "/review"))?.session.config.rules).not.toHaveProperty("RPC-Put-V1-13");
  scene.repository.commit({ ".github/countersign.yml": "\ufeffaprove: true\r\n" });
  await expect(command(scene)).rejects.toThrow("the nearest known key is `approve`");
  expect(answersOn(scene.pull)).toEqual([expect.stringMatching(/^Nothing was started.*`approve`/)]);
});

test("a config too large to hand to a job is refused before the lock is taken", async () => {
  const scene = await leakyPull({ config: { accept: [{ id: "abcdef0123", reason: "long ".repeat(20_000) }] } });
  await expect(command(scene)).rejects.toThrow("80 kB");
  expect(stateOn(scene.pull)).toBeUndefined();
});

test("the platform comes from the command, else from a label, else from the config", async () => {
  const platforms = { linux: {}, mac: { aliases: ["osx"], labels: ["OS/mac"] }, windows: { default: true } };
  const scene = await leakyPull({ config: { platforms } });
  const platformFor = async (body: string) => (await ticketFor(scene, body))?.session.options.platform;
  expect([await platformFor("/review"), await platformFor("/review OSX")]).toEqual(["windows", "mac"]);
  scene.pull.addLabel("os/mac");
  expect([await platformFor("/review"), await platformFor("/review -p linux")]).toEqual(["mac", "linux"]);
});

test("with no record of its pushes, a fork's code may run only when the command names its commit", async () => {
  const fork = await leakyPull({ fork: true });
  expect((await ticketFor(fork, "/review"))?.mayRunCode).toBe(false);
  expect((await ticketFor(fork, `/review ${fork.pull.head}`))?.mayRunCode).toBe(true);
  expect((await ticketFor(await leakyPull(), "/review"))?.mayRunCode).toBe(true);
});

test("-b runs that branch's workflow with its config, on the word of the command's author", async () => {
  const scene = await leakyPull();
  const { repository, pull } = scene;
  repository.commit(configFile({ rules: { "RPC-Put-V1-13": "warning" } }), { branch: "try/it" });
  await command(scene, "/review -b try/it");
  expect([repository.automation.dispatches[0]?.ref, stateOn(pull)]).toEqual(["refs/heads/try/it", undefined]);
  await dispatched(scene).through();
  expect([threadsOn(pull), statusOn(pull), pull.comments[0]?.minimized]).toEqual([
    ["password: open"],
    "success",
    "resolved",
  ]);
  expect(repository.automation.dispatches).toHaveLength(1);
});

test("-b takes no fork's ref and no SHA: it falls back to the default branch, and says so", async () => {
  const scene = await leakyPull({ fork: true });
  for (const name of ["refs/pull/1/head", scene.pull.head, "../main"]) {
    expect(await ticketFor(scene, `/review -b ${name}`)).toBeDefined();
  }
  await command(scene, `/review -b ${scene.pull.branch}`);
  const fallback = "`-b` names no usable branch, so `main` is used.";
  expect(answersOn(scene.pull)).toEqual([fallback, fallback, fallback, expect.stringContaining("has no branch")]);
  expect(scene.repository.automation.dispatches).toEqual([]);
});

test("-b without `actions: write` says which line to add", async () => {
  const scene = await leakyPull();
  scene.repository.commit({}, { branch: "next" });
  const pipeline = commented(scene, "/review -b next");
  pipeline.granted = { ...callerScopes, actions: "read" };
  await pipeline.through();
  expect(answersOn(scene.pull)).toEqual([expect.stringContaining("Add `actions: write` under `permissions:`")]);
});

test("a dispatch borrows no authority from an outsider's comment, and replays nothing but a review", async () => {
  const scene = await leakyPull();
  const { repository, pull } = scene;
  const replay = async (author: string, body: string) => {
    const inputs = { "pull-request": "1", comment: String(pull.comment(author, body).id) };
    const event = workflowDispatchEvent(repository, inputs, { sender: "github-actions[bot]" });
    return (await new Pipeline(scene, event).through("trigger")).ticket;
  };
  expect([await replay("author", "/review"), await replay("maintainer", "/review skip-critic")]).toEqual([
    undefined,
    undefined,
  ]);
  const byHand = await new Pipeline(scene, workflowDispatchEvent(repository, { "pull-request": "one" }))
    .through()
    .catch(String);
  expect(byHand).toContain("`pull-request` of `workflow_dispatch` must be a number");
});
