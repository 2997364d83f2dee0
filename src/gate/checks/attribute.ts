import type { CheckFailure } from "../../contract/check-failures.ts";
import { fileNamedIn } from "../named-file.ts";
import type { Check, CheckedCommit } from "./check.ts";
import { outageIn, type Symptom } from "./log.ts";
import { signature, symptomsOf } from "./symptoms.ts";

/** The same check on a recent base commit, where it ran to its end. */
interface BaseRun {
  sha: string;
  passed: boolean;
  signatures: ReadonlySet<string>;
}

type Attribution = Pick<CheckFailure, "cause" | "evidence">;

const shownLines = 20;

const because = (cause: CheckFailure["cause"], ...evidence: string[]): Attribution => ({ cause, evidence });

export function attribute(
  check: Check,
  base: readonly CheckedCommit[],
  changedFiles: readonly string[],
): CheckFailure[] {
  const named = { check: check.name, ...(check.url && { url: check.url }) };
  const unknown = (why: string) => [{ ...named, ...because("not-enough-data", why) }];
  if (check.state === "cancelled") return unknown("The check was cancelled before it finished.");
  if (check.external) return unknown("Another service keeps its logs.");

  const runs = baseRuns(check.name, base);
  const symptoms = symptomsOf(check);
  const outage = symptoms.some(({ test }) => test) ? undefined : outageIn(check);
  if (outage) {
    const why = "The machine or the network failed, so the check says nothing until it is run again.";
    return [{ ...named, message: outage, ...because("needs-person", why) }];
  }
  if (symptoms.length === 0) {
    if (check.log === undefined) return unknown("Its log could not be read.");
    return [{ ...named, ...because("needs-person", "The log names no failing test or error.", record(runs)) }];
  }
  return symptoms.map((symptom) => ({
    ...named,
    ...(symptom.test && { test: symptom.test }),
    ...(symptom.message && { message: symptom.message.split("\n", shownLines).join("\n") }),
    ...explain(symptom, runs, changedFiles, check.log !== undefined),
  }));
}

export function baseRuns(name: string, base: readonly CheckedCommit[]): BaseRun[] {
  return base.flatMap(({ sha, checks }) =>
    checks
      .filter((check) => check.name === name && (check.state === "passed" || check.state === "failed"))
      .map((check) => ({
        sha: sha.slice(0, 7),
        passed: check.state === "passed",
        signatures: new Set(check.state === "failed" ? symptomsOf(check).map(signature) : []),
      })),
  );
}

export const alwaysPassed = (runs: readonly BaseRun[]) => runs.length > 0 && runs.every(({ passed }) => passed);

function explain(symptom: Symptom, runs: BaseRun[], changedFiles: readonly string[], hasLog: boolean): Attribution {
  const file = fileNamedIn(symptom.context, changedFiles);
  const points = file === undefined ? [] : [`It names ${file}, which this pull request changes.`];
  const alike = runs.filter(({ signatures }) => signatures.has(signature(symptom)));
  if (alike.length > 0) {
    const same = `It fails in the same way on the base, at ${alike.map(({ sha }) => sha).join(", ")}.`;
    if (file !== undefined) return because("needs-person", same, ...points);
    if (!hasLog) return because("not-enough-data", same, "The log could not be read, and may hold other failures.");
    if (symptom.message === "") return because("needs-person", same, "Neither log gives a reason to compare.");
    if (alike.length > 1 || alike[0] === runs[0]) return because("unrelated", same);
    return because(
      "needs-person",
      same,
      "The base has since stopped failing so: it is flaky, or a fix is missing here.",
    );
  }
  if (file !== undefined || alwaysPassed(runs)) return because("pull-request", ...points, record(runs));
  return because(runs.length === 0 ? "not-enough-data" : "needs-person", record(runs));
}

function record(runs: readonly BaseRun[]): string {
  if (runs.length === 0) return "No recent base commit has a result for this check.";
  const shas = (some: readonly BaseRun[]) => some.map(({ sha }) => sha).join(", ");
  if (alwaysPassed(runs)) return `The check passes on the base, at ${shas(runs)}.`;
  return `The check fails on the base too, at ${shas(runs.filter(({ passed }) => !passed))}, but not visibly in this way.`;
}
