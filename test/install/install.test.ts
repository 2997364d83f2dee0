import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { projectRoot } from "../support/corpus.ts";
import { commit, folderWith, git, repositoryWith, writeFiles } from "../support/files.ts";
import { filesIn } from "../support/scene.ts";

const example = (side: string) => filesIn(join(projectRoot, "examples/widgets", side));
const shell = process.platform === "win32";

/** Offline and with an empty cache, so that an install which needs a registry fails. */
function npm(cwd: string, ...args: string[]): string {
  const home = folderWith();
  const env = { PATH: process.env.PATH, HOME: home, npm_config_offline: "true", npm_config_cache: home };
  return execFileSync("npm", [...args, "--no-audit", "--no-fund", "--no-update-notifier"], {
    cwd,
    env,
    shell,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

function expectToWork(program: string, ...first: string[]): void {
  const cwd = repositoryWith(example("before"));
  const run = (...args: string[]) =>
    spawnSync(program, [...first, ...args], { cwd, env: { PATH: process.env.PATH }, shell, encoding: "utf8" });
  expect(run("init", "--from", "acme/countersign@v1")).toMatchObject({ status: 0, stderr: "" });
  commit(cwd, {});
  writeFiles(cwd, example("after"));
  const stdout = expect.stringMatching(/blocking\[RPC-Put-V1-13\].*adminPassword/);
  expect(run("review")).toMatchObject({ status: 1, stderr: "", stdout });
}

function expectToInstall(source: string): void {
  const user = folderWith({ "package.json": { private: true } });
  npm(user, "install", source);
  expectToWork(join(user, "node_modules/.bin/countersign"));
  for (const file of ["LICENSE", "dist/THIRD-PARTY-NOTICES.txt"])
    expect(existsSync(join(user, "node_modules/countersign", file)), file).toBe(true);
}

test("installed from `npm pack`, it reviews a change", () => {
  const folder = folderWith();
  expectToInstall(join(folder, npm(folder, "pack", "--silent", projectRoot)));
});

test("installed from a git URL, it reviews a change", () => {
  // The work tree's files rather than its last commit, so that this tests what was just built.
  const root = folderWith();
  const files = git(projectRoot, "ls-files", "-z").split("\0");
  for (const file of [...files.filter((name) => name && existsSync(join(projectRoot, name))), "dist"])
    cpSync(join(projectRoot, file), join(root, file), { recursive: true });
  git(root, "init", "--quiet");
  commit(root, {});
  expectToInstall(`git+${pathToFileURL(root)}`);
});

test("dist/ alone, copied into a CommonJS project, reviews a change", () => {
  const root = folderWith({ "package.json": { type: "commonjs" } });
  cpSync(join(projectRoot, "dist"), join(root, "töols dir"), { recursive: true });
  expectToWork(process.execPath, join(root, "töols dir/cli.js"));
});

test("dist/ has its packages' licences, and no path of the machine that built it", () => {
  const notices = readFileSync(join(projectRoot, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  expect(notices).toContain(readFileSync(join(projectRoot, "node_modules/commander/LICENSE"), "utf8").trim());
  const leaks = Object.entries(filesIn(join(projectRoot, "dist"))).filter(
    ([, text]) => text.includes(join(projectRoot, "node_modules")) || text.includes(join(projectRoot, "src/")),
  );
  expect(leaks.map(([file]) => file)).toEqual([]);
});
