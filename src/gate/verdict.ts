import { count } from "../contract/count.ts";
import type { Gate, GateTest, RunProblem, TestVerdict } from "../contract/gate.ts";

export interface Findings {
  tests: readonly GateTest[];
  problems: readonly RunProblem[];
  hasFix: boolean;
  fixClaimed: boolean;
  /** What holds unless a test decides: there is no changed test, or some cannot run here. */
  missingTests?: Verdict;
  /** Why tests that pass on both sides do not show that the fix is untested. */
  blindSpot?: string;
}

export type Verdict = Pick<Gate, "result" | "reason">;

const doubts: [TestVerdict, string][] = [
  ["flaky", "gave different results from run to run"],
  ["already-failing", "already failed on the base"],
  ["no-result", "did not run on both sides"],
];

/** The first line that applies decides: a definite failure outranks a doubt, and a doubt about the fix outranks proof. */
export function decide({ tests, problems, hasFix, fixClaimed, missingTests, blindSpot }: Findings): Verdict {
  const judged = (verdict: TestVerdict) => tests.filter((test) => test.verdict === verdict);
  const say = (result: Verdict["result"], verdict: TestVerdict, what: string) => {
    const { length } = judged(verdict);
    return length > 0 ? { result, reason: `${count(length, "test")} ${what}.` } : undefined;
  };
  const failing = [...judged("broken-by-fix"), ...judged("fails")];
  if (failing.length > 0 && failing.every(({ withFix }) => withFix === "not-built")) {
    return { result: "FAILED", reason: "The tests do not build or load with this change." };
  }
  const failure =
    say("FAILED", "broken-by-fix", "passed without the fix and failed with it") ??
    say("FAILED", "fails", hasFix ? "failed with the fix" : "failed");
  if (failure) return failure;
  if (problems[0]) return { result: "INCONCLUSIVE", reason: problems[0].reason };
  if (judged("cannot-build").length > 0) {
    const reason = "The tests do not build or load with or without the fix: the base or the setup may be broken.";
    return { result: "INCONCLUSIVE", reason };
  }
  const hung = tests.some(({ verdict, withFix }) => verdict === "timed-out" && withFix === "timed-out");
  const proof =
    say("PASSED", "proves-fix", "failed without the fix and passed with it") ??
    say(
      "PASSED",
      "builds-only-with-fix",
      "passed with the fix and could not build or load without it, a weaker proof than a failure",
    );
  if (proof && !hung) return proof;
  const timeout = say("INCONCLUSIVE", "timed-out", "timed out");
  const doubt = doubts.map(([verdict, what]) => say("INCONCLUSIVE", verdict, what)).find(Boolean);
  const unproven = timeout ?? missingTests ?? doubt;
  if (unproven) return unproven;

  if (!judged("passes-anyway").some(({ regression }) => !regression)) {
    return { result: "INCONCLUSIVE", reason: "The runner ran no test from the changed test files." };
  }
  if (!hasFix) return { result: "SKIPPED", reason: "Only tests changed, so there is no fix to prove. They pass." };
  if (!fixClaimed) {
    return { result: "SKIPPED", reason: "The changed tests pass with and without this change, which claims no fix." };
  }
  return blindSpot
    ? { result: "INCONCLUSIVE", reason: `The tests that ran also pass without the fix, but ${blindSpot}.` }
    : { result: "FAILED", reason: "The changed tests also pass without the fix, so they do not test it." };
}
