import type { CommitStatus } from "../contract/plan.ts";
import type { State } from "../contract/state.ts";
import { unlessMissing } from "../github/errors.ts";
import { readOurStatuses } from "../github/read-statuses.ts";
import { setStatus } from "../github/write-runs.ts";
import { type Job, runUrl } from "./job.ts";

/** Whether the last review may have left its status pending: for `/review apply`, or for tests to run again. */
export const mayBePending = ({ waiting, testsFailed }: State) => waiting !== undefined || testsFailed === true;

/** Replaces a pending status that nothing will end any more. A verdict stays, and a commit that is gone needs none. */
export async function endPending(job: Job, sha: string, status: CommitStatus): Promise<void> {
  const [latest] = (await unlessMissing(readOurStatuses(job.github, sha))) ?? [];
  if (latest?.state === "pending") await setStatus(job.github, sha, status, runUrl(job, job.run));
}
