import type { CheckFailure, CheckFailures } from "../../contract/check-failures.ts";
import { alwaysPassed, attribute, baseRuns } from "./attribute.ts";
import type { Check, CheckedCommit } from "./check.ts";

export interface ChecksInput {
  /** Those of the pull request's head, without Countersign's own. */
  checks: readonly Check[];
  /** Recent commits of the base branch, newest first. */
  base: readonly CheckedCommit[];
  changedFiles: readonly string[];
}

const causes: CheckFailure["cause"][] = ["pull-request", "needs-person", "not-enough-data", "unrelated"];
const maxListed = 100;

/** Says, for each failure in a pull request's checks, whose it is, and what they add up to. */
export function classifyChecks(input: ChecksInput): CheckFailures {
  const failures = input.checks
    .filter(({ state }) => state === "failed" || state === "cancelled")
    .flatMap((check) => attribute(check, input.base, input.changedFiles))
    .sort((a, b) => causes.indexOf(a.cause) - causes.indexOf(b.cause));
  const pending = input.checks.filter(({ state }) => state === "pending").map(({ name }) => name);
  const [verdict, reason] = sumUp(input, failures[0]?.cause, pending);
  const listed = failures.slice(0, maxListed);
  return { schemaVersion: 1, verdict, reason, failures: listed, omitted: failures.length - listed.length, pending };
}

function sumUp(
  { checks, base }: ChecksInput,
  worst: CheckFailure["cause"] | undefined,
  pending: readonly string[],
): [CheckFailures["verdict"], string] {
  if (worst === "pull-request") return ["not-ready", "This pull request is the likely cause of a failure."];
  if (checks.some(({ name, state }) => state === "failed" && alwaysPassed(baseRuns(name, base)))) {
    return ["not-ready", "A check fails here and passes on every recent base commit."];
  }
  if (worst === "needs-person") return ["needs-person", "The evidence does not show whose a failure is."];
  if (worst === "not-enough-data")
    return ["not-enough-data", "A check did not pass, and too little of it can be read."];
  if (pending.length > 0) return ["not-enough-data", "Some checks have not finished."];
  if (checks.length === 0) return ["not-enough-data", "This commit has no checks."];
  return worst ? ["ready", "Every failure also happens on the base."] : ["no-failures", "Every check passed."];
}
