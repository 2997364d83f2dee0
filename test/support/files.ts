import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** Text is written as it is, an object as JSON; null deletes the file. */
export type Files = Record<string, string | object | null>;

export function writeFiles(root: string, files: Files): void {
  for (const [file, content] of Object.entries(files)) {
    const path = join(root, file);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path);
    else writeFileSync(path, typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`);
  }
}

/** A folder that lasts as long as the running test. */
export function folderWith(files: Files = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "countersign-test-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

export function git(root: string, ...args: string[]): string {
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false", "core.autocrlf=false"];
  return execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
    cwd: root,
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

/** Returns the new commit's SHA. */
export function commit(root: string, files: Files, message = "Change"): string {
  writeFiles(root, files);
  git(root, "add", "--all");
  git(root, "commit", "--quiet", "--allow-empty", "--message", message);
  return git(root, "rev-parse", "HEAD");
}

/** A repository whose `main` has one commit. */
export function repositoryWith(files: Files): string {
  const root = folderWith();
  git(root, "init", "--quiet", "--initial-branch=main");
  commit(root, files, "Start");
  return root;
}
