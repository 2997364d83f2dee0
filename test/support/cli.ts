import { spawn } from "node:child_process";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Review } from "../../src/contract/review.ts";
import { projectRoot } from "./corpus.ts";

export interface CliRun {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the bundled CLI as a user would. `npm test` bundles it first. */
export async function countersign(
  cwd: string,
  args: readonly string[],
  env: Record<string, string> = {},
  input = "",
): Promise<CliRun> {
  const child = spawn(process.execPath, [join(projectRoot, "dist/cli.js"), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  // A command that asks nothing may end before its input is written.
  child.stdin.on("error", () => {}).end(input);
  const exit = new Promise<number | null>((resolve) => child.on("close", resolve));
  const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), exit]);
  return { status, stdout, stderr };
}

export async function reviewJson(
  cwd: string,
  args: readonly string[],
  env?: Record<string, string>,
): Promise<Review & CliRun> {
  const run = await countersign(cwd, [...args, "--format", "json"], env);
  if (!run.stdout) throw new Error(`countersign ${args.join(" ")} printed nothing: ${run.stderr}`);
  return { ...JSON.parse(run.stdout), ...run };
}
