import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { onExit } from "../source/scratch.ts";
import { killTree } from "./process-tree.ts";

export interface Command {
  /** Shell text, from the config or a preset only. Everything else goes in `args`, which it sees as "$@". */
  script: string;
  args: readonly string[];
  cwd: string;
  env: Record<string, string>;
  timeoutMs: number;
}

export interface Finished {
  /** Null when a signal ended it. */
  status: number | null;
  timedOut: boolean;
  /** The end of stdout and stderr together. */
  output: string;
}

const keptBytes = 16 * 1024;
// A process that we could not find may hold the pipes open for ever.
const drainMs = 500;
export const notStarted = 127;

/** Runs a command. However it ends, and however we do, nothing that it started is left running. */
export function runCommand({ script, args, cwd, env, timeoutMs }: Command): Promise<Finished> {
  const mark = randomUUID();
  const windows = process.platform === "win32";
  const child = spawn(windows ? "bash" : "/bin/sh", ["-ec", script, "countersign", ...args], {
    cwd,
    env: { ...env, COUNTERSIGN_COMMAND: mark },
    stdio: ["ignore", "pipe", "pipe"],
    detached: !windows,
  });
  const kill = onExit(() => child.pid !== undefined && killTree(child.pid, mark));
  let tail = Buffer.alloc(0);
  const streams = [child.stdout, child.stderr];
  for (const stream of streams) {
    stream.on("data", (chunk: Buffer) => {
      tail = Buffer.concat([tail, chunk]).subarray(-keptBytes);
    });
  }
  let timedOut = false;
  let timer = setTimeout(() => {
    timedOut = true;
    kill();
  }, timeoutMs);
  child.on("exit", () => {
    kill();
    clearTimeout(timer);
    timer = setTimeout(() => {
      for (const stream of streams) stream.destroy();
    }, drainMs);
  });
  return new Promise((resolve) => {
    const finish = (status: number | null, output: string) => {
      kill();
      clearTimeout(timer);
      resolve({ status, timedOut, output });
    };
    child.on("error", (error) => finish(notStarted, `The shell could not start in ${cwd}: ${error.message}`));
    child.on("close", (status) => finish(status, tail.toString()));
  });
}
