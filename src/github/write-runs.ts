import { posix } from "node:path";
import { statusContext } from "../contract/defaults.ts";
import { InputError, messageOf } from "../contract/errors.ts";
import type { CommitStatus } from "../contract/plan.ts";
import type { GitHub } from "./client.ts";
import { needing, statusOf } from "./errors.ts";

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
  await needing("actions: write", github.request(route, parameters)).catch((error) => {
    const file = `.github/workflows/${parameters.workflow_id}`;
    if (statusOf(error) === 404) {
      throw new InputError(
        `There is no ${file}. Under \`with:\`, add \`workflow:\` and the file that calls review.yml.`,
      );
    }
    if (statusOf(error) !== 422 || !/workflow_dispatch|inputs?\b/.test(messageOf(error))) throw error;
    const declared = Object.keys(inputs).map((name) => `${name}: {}`);
    throw new InputError(
      `${file} on ${branch} cannot be started. Under \`on:\`, it needs \`workflow_dispatch: { inputs: { ${declared.join(", ")} } }\`, and no other input that is required.`,
    );
  });
}
