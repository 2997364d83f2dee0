import type { Gate, TestStatus, TestVerdict, Trial } from "../contract/gate.ts";
import { loading } from "../gate/observation.ts";
import { isDataFile } from "../source/documents.ts";

type TestName = Pick<Trial["tests"][number], "suite" | "file" | "name">;

/** A test that judges the candidates, and how the pull request did. */
export interface Measure extends TestName {
  passes: boolean;
  /** It fails on the old code, so it shows the bug. */
  showsBug: boolean;
  message?: string | undefined;
}

/** The rest are flaky, skipped, or fail on the base too: they say nothing about a fix. */
const telling: TestVerdict[] = ["proves-fix", "builds-only-with-fix", "passes-anyway", "broken-by-fix", "fails"];

export function yardstickOf({ tests, deep }: Gate): Measure[] {
  const seen = [
    ...tests
      .filter(({ verdict }) => telling.includes(verdict))
      .map((test) => ({ ...test, status: test.withFix, showsBug: isFault(test.withoutFix) })),
    ...(deep?.tests ?? []).map((test) => ({ ...test, showsBug: false })),
  ];
  return seen
    .filter(({ status }) => status === "passed" || isFault(status))
    .map(({ suite, file, name, status, message, showsBug }) => ({
      suite,
      file,
      name,
      message,
      showsBug,
      passes: status === "passed",
    }));
}

const isFault = (status: TestStatus) => status === "failed" || status === "not-built";

/** Whether there is a fix in code at all: a change to specs or tests alone has none. */
export const hasCodeFix = ({ fixFiles }: Pick<Gate, "fixFiles">) =>
  fixFiles.some((file) => !isDataFile(file) && !file.endsWith(".tsp"));

/** Without a test that fails on the old code, taking the fix out would do as well as any fix. */
export const canJudge = (gate: Gate) =>
  (gate.result === "PASSED" || gate.result === "FAILED") && yardstickOf(gate).some(({ showsBug }) => showsBug);

const keyOf = ({ suite, file, name }: TestName) => JSON.stringify([suite, file, name]);

/** The measures that a trial does not pass. A test that it leaves out, or skips, is one of them. */
export function missedBy({ tests }: Trial, yardstick: readonly Measure[]): Measure[] {
  const passed = new Set(tests.filter(({ status }) => status === "passed").map(keyOf));
  const passesWhole = ({ suite, file }: TestName) => {
    const own = tests.filter((test) => test.suite === suite && (file === undefined || test.file === file));
    const ran = own.filter(({ status }) => status !== "skipped");
    return ran.length > 0 && ran.every(({ status }) => status === "passed");
  };
  return yardstick.filter((test) => !(test.name === loading ? passesWhole(test) : passed.has(keyOf(test))));
}
