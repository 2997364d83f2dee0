export interface TestResult {
  /** From the repository's root, where the runner tells it. */
  file?: string;
  name: string;
  status: "passed" | "failed" | "skipped" | "timed-out";
  message?: string;
  /** It has subtests, and `status` is about its own code alone. */
  parent?: boolean;
}

/** A file that did not build or load; with no `file`, it may have been any of them. */
export interface LoadFailure {
  file?: string;
  message: string;
}

/** What a runner says of one run. */
export interface Report {
  tests: TestResult[];
  unloaded: LoadFailure[];
  /** The runner died part of the way through, so a missing test may still exist. */
  cutShort?: boolean;
  /** The runner's own settings left out some tests, which it does not name. */
  filtered?: boolean;
  /** It failed over what is not judged: a test that was not asked for, a file with no test, an unused snapshot. */
  excused?: boolean;
}

export const mergeReports = (reports: readonly Report[]): Report => ({
  tests: reports.flatMap(({ tests }) => tests),
  unloaded: reports.flatMap(({ unloaded }) => unloaded),
  cutShort: reports.some(({ cutShort }) => cutShort),
  filtered: reports.some(({ filtered }) => filtered),
  excused: reports.some(({ excused }) => excused),
});

/** Stands for a test or a file that the runner ran unasked. */
export const unasked = (status: string): Report => ({
  tests: [],
  unloaded: [],
  excused: status === "failed" || status === "timed-out",
});

// The runners' own words for their time limits. A test that asserts something about a time-out is not one of these.
const runnerTimeout =
  /^(\w*Error: )?(thrown: ")?((test|hook) timed out (in|after) \d|Exceeded timeout of \d|Timeout of \d+ms exceeded|Failed: Timeout [(>]|Test execution timed out|Promise resolution is still pending)/i;

export const failure = (message: string) =>
  ({ status: runnerTimeout.test(message) ? "timed-out" : "failed", message }) as const;

export const fullName = (parts: readonly (string | undefined)[]) => parts.filter(Boolean).join(" > ");
