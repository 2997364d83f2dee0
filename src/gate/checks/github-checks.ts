import { posix } from "node:path";
import { statusContext } from "../../contract/defaults.ts";
import type { GitHub } from "../../github/client.ts";
import { readCheckRuns, readStatuses, readWorkflowRuns } from "../../github/read-checks.ts";
import type { Check } from "./check.ts";

/** With the id of its job, if GitHub Actions ran it. */
export type ListedCheck = Check & { job?: number };

const states: Record<string, Check["state"]> = {
  success: "passed",
  neutral: "passed",
  failure: "failed",
  error: "failed",
  timed_out: "failed",
  startup_failure: "failed",
  cancelled: "cancelled",
  stale: "cancelled",
};

/** A skipped check shows nothing. One that waits for a person's approval is pending. */
const withState = (conclusion: string | null, check: Omit<ListedCheck, "state">): ListedCheck[] =>
  conclusion === "skipped" ? [] : [{ ...check, state: states[conclusion ?? ""] ?? "pending" }];

/** The checks and statuses of a commit, without logs, and without those of the workflow `own`. */
export async function listChecks(github: GitHub, sha: string, own: string | undefined): Promise<ListedCheck[]> {
  const checkRuns = await readCheckRuns(github, sha);
  const runs = (await readWorkflowRuns(github, sha)).toSorted((a, b) => Number(a.id) - Number(b.id));
  const workflowOf = ({ path }: { path: string }) => path.split("@")[0] ?? "";
  // A later run of a workflow replaces an earlier one, which a concurrency group may have cancelled.
  const current = new Map(
    runs.filter(({ conclusion }) => conclusion !== "skipped").map((run) => [`${workflowOf(run)} ${run.event}`, run]),
  );
  const ofWorkflows = [...current.values()]
    .filter((run) => workflowOf(run) !== own)
    .flatMap((run) => {
      const workflow = posix.basename(workflowOf(run));
      const jobs = checkRuns
        .filter(({ check_suite }) => check_suite?.id === run.check_suite_id)
        .flatMap(({ id, name, conclusion, html_url }) =>
          withState(conclusion, { name: `${workflow} / ${name}`, url: html_url ?? undefined, job: Number(id) }),
        );
      // Jobs that have not started have no check yet, and those of a workflow that could not start never get one.
      const whole = withState(run.conclusion, { name: workflow, url: run.html_url });
      return [...jobs, ...whole.filter(({ state }) => state !== "passed" && !jobs.some((job) => job.state === state))];
    });

  const suites = new Set(runs.map(({ check_suite_id }) => check_suite_id));
  const ofApps = checkRuns
    .filter(({ check_suite }) => !check_suite || !suites.has(check_suite.id))
    .flatMap(({ id, name, conclusion, app, details_url, html_url }) => {
      const source = app?.slug === "github-actions" ? { job: Number(id) } : { external: true };
      return withState(conclusion, { name, url: details_url || html_url || undefined, ...source });
    });
  const statuses = (await readStatuses(github, sha))
    .filter(({ context }) => context !== statusContext)
    .flatMap(({ context, state, target_url }) =>
      withState(state, { name: context, url: target_url ?? undefined, external: true }),
    );
  return [...ofWorkflows, ...ofApps, ...statuses];
}
