import { hasLabel, labelOf } from "../../contract/labels.ts";
import type { Session } from "../../contract/session.ts";
import { commitsOf } from "../../contract/sides.ts";
import { hasFailed, leavesFailure, recordIn, type TestRecord } from "../../contract/test-record.ts";
import type { GitHub } from "../../github/client.ts";
import { unlessRefused } from "../../github/errors.ts";
import { readOurStatuses, readReviewedCommits } from "../../github/read-statuses.ts";
import type { TestEvidence } from "../../plan/testing.ts";

/** A review that fails leaves a status that says nothing of tests, so one commit back may not be enough. */
const maxEarlierCommits = 5;

const untested: TestRecord = { gate: "INCONCLUSIVE", retestDue: true };

/**
 * What the head's statuses last said of the tests; else that a retest is due, if they had failed before it.
 * @param failedBefore As the summary has it. Undefined where there is none, or it is not ours to read.
 */
export async function lastResult(
  github: GitHub,
  session: Session,
  failedBefore?: boolean,
): Promise<TestRecord | undefined> {
  const { pullRequest, config } = session;
  if (!pullRequest) return undefined;
  const { head } = commitsOf(session);
  const here = await recordOn(github, head);
  if (here) return here;
  const commits = failedBefore === undefined && (await unlessRefused(readReviewedCommits(github, pullRequest.number)));
  for (const sha of (commits || []).filter((sha) => sha !== head).slice(0, maxEarlierCommits)) {
    const record = await recordOn(github, sha);
    if (record) return leavesFailure(record) ? untested : undefined;
  }
  return hasLabel(pullRequest, labelOf("gate-failed", config).name) ? untested : undefined;
}

async function recordOn(github: GitHub, sha: string): Promise<TestRecord | undefined> {
  const statuses = (await unlessRefused(readOurStatuses(github, sha))) ?? [];
  return statuses.map(({ description }) => recordIn(description ?? "")).find(Boolean);
}

/** For a review whose own tests have not run: an earlier failure holds, and nothing else is taken over. */
export function withFailure<T extends TestEvidence>(testing: T, last: TestRecord | undefined): T {
  if (last && hasFailed(last)) return { ...testing, standing: last };
  return last?.retestDue ? { ...testing, retestDue: true } : testing;
}
