import type { Gate, GateTest, TestVerdict } from "../contract/gate.ts";

/** In the order in which tests are listed: what decides the result comes first. */
export const verdictWords: Record<TestVerdict, string> = {
  "broken-by-fix": "broken by the fix",
  fails: "fails",
  "proves-fix": "proves the fix",
  "builds-only-with-fix": "builds only with the fix",
  "timed-out": "timed out",
  "cannot-build": "does not build",
  flaky: "flaky",
  "already-failing": "fails on the base too",
  "no-result": "no result",
  "passes-anyway": "passes either way",
  skipped: "skipped",
};

export const maxRows = 40;
export const maxMessages = 5;

const order = Object.keys(verdictWords);

/** What a report of the gate lists, in any format. `troubled` are the deep tests that did not pass. */
export function listedTests(gate: Gate) {
  const tests = gate.tests.toSorted((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict));
  return {
    tests,
    failing: tests.filter(({ withFix }) => withFix === "failed" || withFix === "not-built"),
    troubled: gate.deep?.tests.filter(({ status }) => status !== "passed" && status !== "skipped") ?? [],
  };
}

export type NamedTest = Pick<GateTest, "file" | "name" | "message">;

export const titleOf = ({ file, name }: NamedTest) => [file, name].filter(Boolean).join(": ");

/** The few tests whose messages are shown. */
export const withMessages = (tests: readonly NamedTest[]) =>
  tests.flatMap(({ message, ...test }) => (message ? { title: titleOf(test), message } : [])).slice(0, maxMessages);
