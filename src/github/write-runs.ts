import { posix } from "node:path";
import { statusContext } from "../contract/defaults.ts";
import type { CommitStatus } from "../contract/plan.ts";
import type { GitHub } from "./client.ts";
import { needing } from "./errors.ts";

/** A later status of the same context replaces an earlier one, so repeating this does no harm. */
export async function setStatus(github: GitHub, sha: string, status: CommitStatus, url: string): Promise<void> {
  const parameters = { ...github.at, sha, ...status, context: statusContext, target_url: url };
  await needing("statuses: write", github.request("POST /repos/{owner}/{repo}/statuses/{sha}", parameters));
}

/** Were this repeated, the lock would turn the second run away. */
export async function dispatch(github: GitHub, workflow: string, branch: string, inputs: Record<string, string>) {
  const route = "POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches";
  // The full name, since a tag may be called the same.
  const parameters = { ...github.at, workflow_id: posix.basename(workflow), ref: `refs/heads/${branch}`, inputs };
  await needing("actions: write", github.request(route, parameters));
}
