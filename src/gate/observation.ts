import type { RunProblem, TestStatus } from "../contract/gate.ts";
import { failure, type TestResult } from "./reports/report.ts";
import type { Run } from "./run-suite.ts";

export type TestName = Pick<TestResult, "file" | "name">;

/** The name under which a file that does not build or load stands among the tests. */
export const loading = "(build or load)";

const keyOf = ({ file, name }: TestName) => `${file ?? ""}\0${name}`;

/** All the runs of one selection on one tree. */
export class Observation {
  private readonly results: Map<string, TestResult>[];

  constructor(readonly runs: readonly Run[] = []) {
    this.results = runs.map(({ tests }) => new Map(tests.map((test) => [keyOf(test), test])));
  }

  get tests(): TestResult[] {
    return distinct(this.runs.flatMap(({ tests }) => tests));
  }

  get unloaded(): TestName[] {
    return distinct(this.runs.flatMap(({ unloaded }) => unloaded.map(({ file }) => ({ file, name: loading }))));
  }

  get hasFailure(): boolean {
    return this.runs.some(({ tests, unloaded }) => unloaded.length > 0 || tests.some((it) => it.status === "failed"));
  }

  problems(suite: string, where: string): RunProblem[] {
    return this.runs.flatMap(({ problem }) =>
      problem
        ? [{ suite, reason: [problem.reason, where && ` (${where})`, "."].join(""), output: problem.output }]
        : [],
    );
  }

  /** A command that fails has not passed, whatever its tests say. */
  strays(suite: string): RunProblem[] {
    const output = this.runs.find(({ stray }) => stray !== undefined)?.stray;
    return output === undefined
      ? []
      : [{ suite, reason: "The test command failed, though none of its tests did.", output }];
  }

  status(test: TestName): TestStatus {
    const seen = new Set(
      this.runs.map((run, index) => this.results[index]?.get(keyOf(test))?.status ?? absent(run, test)),
    );
    const faults = (["timed-out", "failed", "not-built"] as const).filter((status) => seen.has(status));
    if (seen.has("passed")) return faults.length > 0 ? "flaky" : "passed";
    return faults[0] ?? (seen.has("skipped") ? "skipped" : "not-run");
  }

  message(test: TestName): string | undefined {
    return this.runs
      .map((run, index) => (this.results[index]?.get(keyOf(test)) ?? loadFailure(run, test))?.message)
      .find(Boolean);
  }
}

export const distinct = <T extends TestName>(tests: readonly T[]) => [
  ...new Map(tests.map((test) => [keyOf(test), test])).values(),
];

const loadFailure = ({ unloaded }: Run, { file }: TestName) =>
  unloaded.find((failure) => failure.file === undefined || file === undefined || failure.file === file);

function absent(run: Run, test: TestName): TestStatus {
  const unloaded = loadFailure(run, test);
  if (unloaded) return failure(unloaded.message).status === "timed-out" ? "timed-out" : "not-built";
  if (run.problem) return run.problem.timedOut ? "timed-out" : "not-run";
  return test.name === loading ? "passed" : "not-run";
}
