import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { fakeGitHub } from "../fake-github/index.ts";
import { countersign, reviewJson } from "../support/cli.ts";
import { projectRoot } from "../support/corpus.ts";
import { folderWith, git, repositoryWith } from "../support/files.ts";
import { leak, leakLines } from "../support/leak.ts";
import { modelServer } from "../support/model-server.ts";
import { sampleWith } from "../support/rule-tester.ts";

async function forkWithLeak() {
  const github = await fakeGitHub();
  const repository = github.createRepository({ files: sampleWith() });
  const pull = repository.openPull({ files: sampleWith(leak()), fork: true });
  const env = { GITHUB_API_URL: github.apiUrl, GH_TOKEN: github.personalToken("maintainer") };
  return { github, pull, env, name: `acme/widgets#${pull.number}` };
}

test("a private repository's pull request is reviewed by name or by URL, and nothing is written", async () => {
  const { github, pull, env, name } = await forkWithLeak();
  for (const address of [name, `https://${new URL(github.apiUrl).host}/acme/widgets/pull/${pull.number}/files`]) {
    const review = await reviewJson(folderWith(), ["review", address], env);
    expect([review.status, leakLines(review)]).toEqual([1, ['new "password": {']]);
  }
  expect(github.writes).toEqual([]);
});

test("a URL on github.com is refused while requests go to another server, which has a namesake", async () => {
  const { pull, env } = await forkWithLeak();
  const run = await countersign(folderWith(), ["review", `https://github.com/acme/widgets/pull/${pull.number}`], env);
  expect(run).toMatchObject({ status: 2, stdout: "" });
  expect(run.stderr).toContain("For github.com, unset GITHUB_API_URL.");
});

test("a saved review of a pull request is checked again anywhere, until the head moves", async () => {
  const { pull, env, name } = await forkWithLeak();
  const out = folderWith();
  await countersign(out, ["review", name, "--out", "."], env);
  expect((await countersign(out, ["critic", "."], env)).stdout).toMatch(
    /^<!-- critic-verdict: finding=pass .* pr=acme\/widgets#\d+ -->/,
  );
  pull.push(sampleWith());
  expect(await reviewJson(out, ["critic", "."], env)).toMatchObject({ status: 3, outcome: "invalidated" });
});

test("a pull request that is not there is a bad call", async () => {
  const { env } = await forkWithLeak();
  expect(await countersign(folderWith(), ["review", "acme/widgets#99"], env)).toMatchObject({ status: 2, stdout: "" });
});

test("run from a hook, it leaves the repository that GIT_DIR names as it was", async () => {
  const { env, name } = await forkWithLeak();
  const root = repositoryWith({ "a.txt": "" });
  git(root, "remote", "add", "origin", "../elsewhere");
  const state = () => [git(root, "config", "--local", "--list"), git(root, "count-objects", "--verbose")];
  const before = state();
  const review = await reviewJson(root, ["review", name], { ...env, GIT_DIR: join(root, ".git") });
  expect([leakLines(review), state()]).toEqual([['new "password": {'], before]);
});

test("Ctrl-C while a model thinks leaves neither the fetched commits nor a part of --out", async () => {
  const { env, name } = await forkWithLeak();
  const [temp, server] = [folderWith(), await modelServer(() => "hang")];
  onTestFinished(server.close);
  const args = [join(projectRoot, "dist/cli.js"), "review", name, "--model", "openai:one", "--out", "saved"];
  const child = spawn(process.execPath, args, {
    cwd: temp,
    env: { PATH: process.env.PATH, TMPDIR: temp, ...env, ...server.env },
  });
  await vi.waitUntil(() => server.requests.length > 0, 60_000);
  expect(readdirSync(temp)).toHaveLength(1);
  child.kill("SIGINT");
  const [status] = await once(child, "close");
  expect([status, readdirSync(temp)]).toEqual([130, []]);
});
