import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { BOT, issueCommentEvent, pullRequestEvent } from "../../fake-github/index.ts";
import { openPull } from "../../fake-github/tester.ts";
import { projectRoot } from "../../support/corpus.ts";
import { folderWith } from "../../support/files.ts";
import { runWorkflow } from "./run-workflow.ts";

/** Tries to comment, and hands an artifact from one job to the next. */
const PROBE = `
import { readFileSync, writeFileSync } from "node:fs";
import artifacts from "@actions/artifact";
import { context, getOctokit } from "@actions/github";
async function main() {
  const { number, ...repo } = context.issue;
  const { status } = await getOctokit(process.env.INPUT_TOKEN).rest.issues
    .createComment({ ...repo, issue_number: number, body: "run " + context.runId }).catch((error) => error);
  console.log("comment: " + status + " on Node " + process.version);
  const [saved] = (await artifacts.listArtifacts()).artifacts;
  if (saved) await artifacts.downloadArtifact(saved.id);
  else writeFileSync("note.txt", "handed over"), await artifacts.uploadArtifact("note", ["note.txt"], ".");
  console.log("note: " + readFileSync("note.txt"));
}
main();`;

const FILES = {
  "actions/probe/action.yml": `
name: Probe
description: Probe
inputs:
  token: { description: Token, default: "\${{ github.token }}" }
runs: { using: node24, main: ../../dist/probe.mjs }`,
  "action.yml": `
name: Composite
description: Composite
runs:
  using: composite
  steps:
    - uses: actions/checkout@v7
    - uses: $/actions/probe
    - { shell: bash, run: 'echo "at $(git log -1 --format=%s%n%H | xargs)"' }`,
  ".github/workflows/outer.yml": `
on: { workflow_call: { secrets: { key: {} } } }
jobs:
  read:
    runs-on: ubuntu-latest
    cache-mode: none
    concurrency:
      group: one
      queue: max
    permissions: { pull-requests: read }
    steps:
      - uses: $/actions/probe
      - { run: 'echo "key of \${#KEY}"', env: { KEY: "\${{ secrets.key }}" } }
  nested:
    permissions: { contents: read }
    uses: $/.github/workflows/inner.yml
  never: { if: "false", runs-on: ubuntu-latest, steps: [{ run: "true" }] }
  broken: { runs-on: ubuntu-latest, steps: [{ run: "false" }] }
  inherit:
    needs: [read, nested, broken]
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: $/actions/probe
        with: { token: "\${{ secrets.GITHUB_TOKEN }}" }`,
  ".github/workflows/inner.yml": `
on: workflow_call
jobs:
  code:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { ref: refs/pull/1/head, persist-credentials: false }
      - run: grep thirty a.txt; cat .git/config; env; test "$FAIL" != nested`,
};

function throwawayProject(): string {
  const project = folderWith(FILES);
  const stdin = { contents: PROBE, resolveDir: projectRoot };
  const banner = { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' };
  buildSync({ stdin, banner, outfile: join(project, "dist/probe.mjs"), bundle: true, platform: "node", format: "esm" });
  return project;
}

const callerWith = (permissions: string) => `
on: issue_comment
jobs:
  call:
    permissions: ${permissions}
    uses: OWNER/countersign/.github/workflows/outer.yml@main
    secrets: { key: "\${{ secrets.KEY }}" }`;

test("each job of nested reusable workflows has a token of its own scopes, and artifacts pass between them", async () => {
  const { github, repository, pull } = await openPull();
  const { run, jobs, conclusion } = await runWorkflow(github, repository, {
    project: throwawayProject(),
    caller: callerWith("{ contents: read, pull-requests: write }"),
    event: "issue_comment",
    payload: issueCommentEvent(pull, pull.comment("maintainer", "/review")),
    secrets: { KEY: "model-key" },
  });
  expect(jobs).toMatchObject({
    "call.read": { result: "success", log: expect.stringMatching(/comment: 403 on Node v24.*key of 9/s) },
    "call.broken": { result: "failure" },
    "call.nested.code": { result: "success", log: expect.stringMatching(/^thirty$/m) },
    "call.never": { result: "skipped" },
    "call.inherit": { result: "success", log: expect.stringMatching(/comment: 201.*note: handed over/s) },
  });
  expect(jobs).not.toHaveProperty(["call.nested"]);
  expect(jobs["call.nested.code"]?.log).not.toMatch(/extraheader|\*\*\*|VITEST/);
  expect(pull.comments.slice(1)).toMatchObject([{ author: BOT, body: `run ${run.id}` }]);
  expect([conclusion, run.attempts]).toEqual(["failure", ["failure"]]);
});

test("a composite action runs on a pull request's merge commit", async () => {
  const { github, repository, pull } = await openPull();
  const { jobs } = await runWorkflow(github, repository, {
    project: throwawayProject(),
    caller:
      "on: pull_request\njobs:\n  check:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: OWNER/countersign@v1",
    event: "pull_request",
    payload: pullRequestEvent(pull),
  });
  expect(jobs.check?.log).toContain("comment: 403");
  expect(jobs.check?.log).toContain(`at Merge ${repository.git.resolve("refs/pull/1/merge")}`);
});

test("a failure two calls deep is refused, since act would skip the jobs that GitHub runs after it", async () => {
  const { github, repository, pull } = await openPull();
  const running = runWorkflow(github, repository, {
    project: throwawayProject(),
    caller: callerWith("write-all"),
    event: "issue_comment",
    payload: issueCommentEvent(pull, pull.comment("maintainer", "/review")),
    env: { FAIL: "nested" },
  });
  await expect(running).rejects.toThrow("call.nested.code failed");
});

test("a workflow whose job asks for more than the caller gave does not start", async () => {
  const { github, repository } = await openPull();
  const options = { project: folderWith(FILES), caller: callerWith("{ pull-requests: write }") };
  await expect(runWorkflow(github, repository, { ...options, event: "issue_comment" })).rejects.toThrow(
    "call.nested asks for contents: read",
  );
});
