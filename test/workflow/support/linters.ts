import { spawnSync } from "node:child_process";
import { tool } from "./tools.ts";

export const LINTERS = [
  // Findings must not depend on whether this machine has shellcheck or pyflakes.
  ["actionlint", ["-no-color", "-shellcheck=", "-pyflakes="]],
  ["zizmor", ["--offline", "--quiet", "--no-progress", "--strict-collection", "--format=plain", "."]],
] as const;

/** What a linter says of the repository at `cwd`: nothing, when it passes. */
export function lint(name: "actionlint" | "zizmor", args: readonly string[], cwd: string): string {
  const { status, stdout, stderr } = spawnSync(tool(name), args, { cwd, encoding: "utf8", env: { HOME: cwd } });
  return status === 0 ? "" : `exit status ${status}\n${stdout}${stderr}`;
}
