import { join } from "node:path";
import { expect, test } from "vitest";
import { issueCommentEvent, pullRequestEvent } from "../fake-github/index.ts";
import { projectRoot } from "../support/corpus.ts";
import { initIn } from "../support/init.ts";
import { filesIn, isUnlocked, openScene, reviewsOn } from "../support/scene.ts";
import { LINTERS, lint } from "./support/linters.ts";
import { runWorkflow } from "./support/run-workflow.ts";

const example = (side: string) => filesIn(join(projectRoot, "examples/widgets", side));

/** A repository that has adopted Countersign, and a pull request with a fault. */
async function adopted() {
  const { github: written } = await initIn(example("before"));
  const files = Object.fromEntries(Object.entries(written).map(([file, text]) => [`.github/${file}`, text]));
  const scene = await openScene({ ...example("before"), ...files }, { files: example("after") });
  return { ...scene, workflow: (name: string) => written[`workflows/${name}`] ?? "" };
}

test.each(LINTERS)("%s, with its default settings, finds nothing in what init writes", async (name, args) => {
  expect(lint(name, args, (await initIn(example("before"))).root)).toBe("");
});

test("init's caller workflow reviews on /review", async () => {
  const { github, repository, pull, workflow } = await adopted();
  const payload = issueCommentEvent(pull, pull.comment("maintainer", "/review"));
  const caller = workflow("countersign.yml");
  const { conclusion } = await runWorkflow(github, repository, { caller, event: "issue_comment", payload });
  expect([conclusion, reviewsOn(pull), isUnlocked(pull)]).toEqual(["success", ["CHANGES_REQUESTED"], true]);
});

test("init's check fails on the fault, and passes when no spec changed", async () => {
  const { github, repository, pull, workflow } = await adopted();
  const caller = workflow("countersign-check.yml");
  const check = (on: typeof pull) =>
    runWorkflow(github, repository, { caller, event: "pull_request", payload: pullRequestEvent(on) });
  expect(await check(pull)).toMatchObject({ conclusion: "failure", log: expect.stringContaining("RPC-Put-V1-13") });
  const { jobs } = await check(repository.openPull({ files: { "notes.txt": "Hello" } }));
  expect(jobs.check?.result).toBe("success");
});

test("init's scanner runs on its schedule", async () => {
  const { github, repository, workflow } = await adopted();
  const caller = workflow("countersign-reruns.yml");
  const { jobs, conclusion } = await runWorkflow(github, repository, { caller, event: "schedule" });
  expect([conclusion, jobs["rescan.rescan"]?.result]).toEqual(["success", "success"]);
});
