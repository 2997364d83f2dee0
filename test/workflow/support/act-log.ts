export interface JobReport {
  result: "success" | "failure" | "skipped";
  /** What its steps printed, with act's own messages. */
  log: string;
}

interface Entry {
  job?: string;
  jobResult?: JobReport["result"];
  msg: string;
}

const parse = (line: string): Entry => (line.startsWith("{") ? JSON.parse(line) : { msg: line });

/** Reads `act --json`. A matrix job has failed if any of its legs has. */
export function readActLog(output: string, paths: readonly string[]) {
  // act says nothing of a job that only calls a workflow.
  const withSteps = paths.filter((path) => !paths.some((other) => other.startsWith(`${path}.`)));
  const jobs = new Map(withSteps.map((path): [string, JobReport] => [path, { result: "skipped", log: "" }]));
  let log = "";
  for (const { job, jobResult, msg } of output.split("\n").filter(Boolean).map(parse)) {
    const path = job?.match(/.*\[(.+)\]/)?.[1] ?? "act";
    const line = `${msg.trimEnd()}\n`;
    log += `[${path}] ${line}`;
    const report = jobs.get(path);
    if (!report) continue;
    report.log += line;
    if (jobResult && report.result !== "failure") report.result = jobResult;
  }
  return { jobs: Object.fromEntries(jobs), log };
}
