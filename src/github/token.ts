import { spawnSync } from "node:child_process";
import { InputError } from "../contract/errors.ts";

/** The token of the person at this machine. */
export function personalToken(): string {
  const token = process.env.GH_TOKEN || process.env.GITHUB_TOKEN || tokenOfGh();
  if (!token) throw new InputError("GitHub needs a token: set GH_TOKEN or GITHUB_TOKEN, or run `gh auth login`.");
  return token.trim();
}

/** The server that requests go to, as its web addresses name it. */
export const serverHost = () =>
  new URL(process.env.GITHUB_API_URL || "https://api.github.com").host.replace(/^api\./, "");

function tokenOfGh(): string | undefined {
  // Asked for by host, so that the token for one server is never sent to another.
  const { status, stdout } = spawnSync("gh", ["auth", "token", "--hostname", serverHost()], { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}
