import { messageOf } from "../../contract/errors.ts";
import { commitsOf } from "../../contract/sides.ts";
import type { ArtifactRef, Inquiry } from "../../contract/ticket.ts";
import type { Check, CheckedCommit } from "../../gate/checks/check.ts";
import { classifyChecks } from "../../gate/checks/classify.ts";
import { type ListedCheck, listChecks } from "../../gate/checks/github-checks.ts";
import { pathsOf } from "../../gate/roles.ts";
import { readFailureAnnotations, readJobLog, readRecentCommits } from "../../github/read-checks.ts";
import { readRun } from "../../github/read-runs.ts";
import { changesBetween } from "../../source/commit-changes.ts";
import { savePart } from "../bundle.ts";
import type { Job } from "../job.ts";
import { fetchSides, sessionOfCommits } from "../pull-request.ts";

const baseCommits = 5;
/** Each costs two requests, on the head and on each base commit where it failed too. The others count as unreadable. */
const maxFailedJobs = 15;

const hasLog = (check: ListedCheck): check is ListedCheck & { job: number } =>
  check.state === "failed" && check.job !== undefined;

/** The analyze job of `/review tests`. It reads, and runs nothing. */
export async function analyzeChecks(job: Job, inquiry: Inquiry): Promise<{ checks: ArtifactRef }> {
  const { github } = job;
  const own = (await readRun(github, job.run))?.workflow;
  const listed = await listChecks(github, inquiry.head, own);
  const wanted = new Set(
    listed
      .filter(hasLog)
      .slice(0, maxFailedJobs)
      .map(({ name }) => name),
  );
  const checks = await withLogs(job, listed, wanted);

  const base: CheckedCommit[] = [];
  let changedFiles: string[] = [];
  if (listed.some(({ state }) => state === "failed")) {
    for (const sha of await readRecentCommits(github, inquiry.baseTip, baseCommits)) {
      base.push({ sha, checks: await withLogs(job, await listChecks(github, sha, own), wanted) });
    }
    const session = await sessionOfCommits(github, inquiry, {}, {});
    changedFiles = pathsOf(
      changesBetween(fetchSides(github, inquiry.cloneUrl, session), commitsOf(session).base, inquiry.head),
    );
  }
  return { checks: await savePart(job, "checks", "checks", classifyChecks({ checks, base, changedFiles })) };
}

async function withLogs({ github, warn }: Job, listed: ListedCheck[], wanted: ReadonlySet<string>): Promise<Check[]> {
  const unreadable = (error: unknown) => void warn(messageOf(error));
  const checks: Check[] = [];
  for (const check of listed) {
    if (hasLog(check) && wanted.has(check.name)) {
      const annotations = await readFailureAnnotations(github, check.job).catch(unreadable);
      checks.push({ ...check, annotations, log: await readJobLog(github, check.job).catch(unreadable) });
    } else checks.push(check);
  }
  return checks;
}
