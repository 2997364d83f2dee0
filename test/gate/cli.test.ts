import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { commit, folderWith, git, repositoryWith, writeFiles } from "../support/files.ts";
import { node } from "./languages.ts";
import { isRunning } from "./processes.ts";
import { fixed, projectIn, trueFix } from "./project.ts";

const source = (path: string) => join(import.meta.dirname, "../..", path);

function start(cwd: string, args: string[], env: Record<string, string> = {}) {
  const program = ["--import", source("node_modules/tsx/dist/loader.mjs"), source("src/cli/main.ts")];
  const child = spawn(process.execPath, [...program, "gate", ...args], { cwd, env: { ...process.env, ...env } });
  const done = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { child, done: done.then(([stdout, stderr, [status]]) => ({ stdout, stderr, status })) };
}

const gate = (...args: Parameters<typeof start>) => start(...args).done;
const oneRun = { tests: { runs: 1 } };

test("a proven fix prints a table and exits with 0", async () => {
  const root = projectIn(node, {}, oneRun);
  writeFiles(root, trueFix());
  expect(await gate(root, [])).toMatchObject({
    status: 0,
    stdout: `Tests
  Without fix  With fix   Verdict         Test
  failed       passed     proves the fix  src/add.test.js: adds

Gate PASSED: 1 test failed without the fix and passed with it.
`,
  });
});

test("the config comes from the base, and a failed gate exits with 1", async () => {
  const root = projectIn(node, {}, oneRun);
  const tests = node.tests({ doubles: ["double(2, 0)", 4] });
  commit(root, { ...node.library(fixed), "src/a.test.js": tests, ".github/countersign.yml": "{}" });
  git(root, "switch", "--quiet", "main");
  const { status, stdout } = await gate(root, ["--head", "change", "--format", "json"]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { schemaVersion: 1, result: "FAILED", tests: [{ name: "doubles" }] },
  ]);
});

test("with no `tests` in the config it says what to add, and an unknown platform is a bad call", async () => {
  const root = repositoryWith({ "a.js": "" });
  expect(await gate(root, [])).toMatchObject({ status: 0, stdout: expect.stringContaining("`tests: { runner:") });
  expect(await gate(root, ["--platform", "ios"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("`ios`"),
  });
});

test("the code under test sees no token, key or command file, and an inconclusive gate exits with 3", async () => {
  const seen = join(folderWith(), "env");
  const root = projectIn(node, {}, { tests: { setup: `env > '${seen}'; exit 1` } });
  writeFiles(root, trueFix());
  const names = `GITHUB_TOKEN GH_TOKEN ACTIONS_RUNTIME_TOKEN ACTIONS_ID_TOKEN_REQUEST_URL INPUT_TOKEN COUNTERSIGN_MODEL_KEY
    COUNTERSIGN_MODEL_URL OPENAI_API_KEY GITHUB_OUTPUT GITHUB_ENV GITHUB_PATH GITHUB_STATE GITHUB_STEP_SUMMARY COPY`;
  const env = Object.fromEntries(names.split(/\s+/).map((name) => [name, "made-up-value-for-this-test"]));
  expect((await gate(root, [], { ...env, TOKENIZERS_PARALLELISM: "kept" })).status).toBe(3);
  const lines = readFileSync(seen, "utf8").split("\n");
  expect(lines.filter((line) => line.includes("made-up-value"))).toEqual([]);
  expect(lines.includes("TOKENIZERS_PARALLELISM=kept")).toBe(true);
});

test.each(["SIGINT", "SIGTERM"] as const)("%s leaves no work tree and no process behind", async (signal) => {
  const [temp, pids] = [folderWith(), join(folderWith(), "pids")];
  const waiting = `import { spawn } from "node:child_process"; import fs from "node:fs";
    const child = spawn("sleep", ["600"], { detached: true, stdio: "ignore" });
    fs.writeFileSync("${pids}.new", [process.ppid, process.pid, child.pid].join(" "));
    fs.renameSync("${pids}.new", "${pids}");`;
  const root = projectIn(node);
  writeFiles(root, { ...node.library(fixed), "src/a.test.js": waiting });
  const { child, done } = start(root, [], { TMPDIR: temp, TSX_DISABLE_CACHE: "1" });
  await vi.waitUntil(() => existsSync(pids), 60_000);
  const started = readFileSync(pids, "utf8").split(" ").map(Number);
  const scratch = () => readdirSync(temp).filter((name) => !name.startsWith("tsx-"));
  expect([scratch().length, started.filter(isRunning)]).toEqual([1, started]);
  child.kill(signal);
  expect((await done).status).toBeGreaterThan(128);
  expect(scratch()).toEqual([]);
  await expect.poll(() => started.filter(isRunning), { timeout: 10_000 }).toEqual([]);
});
