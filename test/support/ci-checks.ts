import type { CheckRun, Conclusion, Run } from "../fake-github/state/automation.ts";
import type { Scene } from "./scene.ts";

export const tapFailure = (name: string, reason: string) => `not ok 1 - ${name}\n  ---\n  error: '${reason}'\n  ...\n`;

/** A run of the repository's own CI. A job is its conclusion, or what it left when it failed. */
export function addWorkflowRun(
  { repository: { automation } }: Scene,
  sha: string,
  jobs: Record<string, Conclusion | Partial<CheckRun>>,
  options: Partial<Run> = {},
): Run {
  const checks = Object.entries(jobs).map(([name, job]) =>
    typeof job === "string" ? { name, conclusion: job } : { name, conclusion: "failure" as const, ...job },
  );
  const worst = checks.find(({ conclusion }) => conclusion !== "success")?.conclusion ?? "success";
  const path = ".github/workflows/ci.yml";
  const run = automation.startRun({ path, event: "pull_request", sha, attempts: [worst], ...options });
  for (const check of checks) automation.addCheckRun({ ...check, sha, run });
  return run;
}
