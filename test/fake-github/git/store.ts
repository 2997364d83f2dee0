import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "../../support/files.ts";

const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_LITERAL_PATHSPECS: "1" };

export interface CommitOptions {
  message?: string;
  /** The date that the commit claims, which its author is free to forge. */
  date?: string;
}

function data(content: string | object): Buffer {
  const text = typeof content === "string" ? content : undefined;
  const bytes = Buffer.isBuffer(content) ? content : Buffer.from(text ?? `${JSON.stringify(content, null, 2)}\n`);
  return Buffer.concat([Buffer.from(`data ${bytes.length}\n`), bytes, Buffer.from("\n")]);
}

/** A bare repository. It shares no code with the product's reading of git, which it is there to check. */
export class GitStore {
  constructor(
    readonly folder: string,
    upstream?: GitStore,
  ) {
    mkdirSync(folder, { recursive: true });
    this.text("init", "--quiet", "--bare", "--template=", "--initial-branch=main");
    appendFileSync(join(folder, "config"), "[uploadpack]\nallowFilter = true\nallowAnySHA1InWant = true\n");
    if (upstream) writeFileSync(join(folder, "objects/info/alternates"), join(upstream.folder, "objects"));
  }

  bytes(args: string[], input?: Buffer): Buffer {
    return execFileSync("git", args, { cwd: this.folder, env, input, stdio: "pipe", maxBuffer: 2 ** 30 });
  }

  text(...args: string[]): string {
    return this.bytes(args).toString().trimEnd();
  }

  /** The output, or undefined where git says no. */
  ask(...args: string[]): string | undefined {
    const { status, stdout } = spawnSync("git", args, { cwd: this.folder, env, encoding: "utf8" });
    return status === 0 ? stdout.trimEnd() : undefined;
  }

  resolve(ref: string): string | undefined {
    return this.ask("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  }

  /** A commit on no branch. A Buffer in `files` is written as it is. */
  commit(parent: string | undefined, files: Files, author: string, options: Required<CommitOptions>): string {
    const script = [
      `commit refs/seed\nmark :1\ncommitter ${author} <test@example.com> ${Date.parse(options.date) / 1000} +0000\n`,
      data(options.message),
      parent ? `from ${parent}\n` : "",
      ...Object.entries(files).flatMap(([path, content]) =>
        content === null
          ? [`D ${JSON.stringify(path)}\n`]
          : [`M 100644 inline ${JSON.stringify(path)}\n`, data(content)],
      ),
      "\nget-mark :1\nreset refs/seed\n\n",
    ];
    const input = Buffer.concat(script.map((part) => Buffer.from(part)));
    return this.bytes(["fast-import", "--quiet", "--force"], input).toString().trim();
  }

  /** The merge of two commits, or undefined if they conflict. */
  merge(base: string, head: string): string | undefined {
    const tree = this.ask("merge-tree", "--write-tree", base, head);
    const identity = ["-c", "user.name=GitHub", "-c", "user.email=test@example.com"];
    return tree && this.text(...identity, "commit-tree", tree, "-p", base, "-p", head, "-m", "Merge");
  }

  /** Oldest first. */
  log(...range: string[]) {
    const records = this.text("log", "-z", "--reverse", "--format=%H%n%T%n%P%n%an%n%ct%n%B", ...range).split("\0");
    return records.filter(Boolean).map((record) => {
      const [sha = "", tree = "", parents = "", author = "", seconds, ...message] = record.split("\n");
      const date = new Date(Number(seconds) * 1000).toISOString().replace(".000", "");
      return {
        sha,
        tree,
        parents: parents.split(" ").filter(Boolean),
        author,
        date,
        message: message.join("\n").trim(),
      };
    });
  }
}

export type Commit = ReturnType<GitStore["log"]>[number];
