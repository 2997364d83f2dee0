import { readFileSync, statSync } from "node:fs";
import { delimiter, join, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { InputError } from "../contract/errors.ts";
import type { RunProblem } from "../contract/gate.ts";
import { foldersAbove } from "../source/paths.ts";
import { decode, maxFileBytes, problemText } from "../source/tree.ts";
import { type Finished, notStarted, runCommand } from "./command.ts";
import { withoutSecrets } from "./environment.ts";
import { mergeReports, type Report } from "./reports/report.ts";
import type { Invocation } from "./runners/runner.ts";
import type { Suite } from "./suites.ts";
import type { WorkTree } from "./work-tree.ts";

/** Some of a suite's tests. */
export interface Selection {
  suite: Suite;
  files: string[];
  categories?: string[];
  /** Where the code under test changed. */
  fixFiles?: readonly string[];
}

export interface Run extends Report {
  problem?: Omit<RunProblem, "suite"> & { timedOut?: boolean };
  /** The output of a command that failed though none of its tests did: a leak check, a hook, an unhandled error. */
  stray?: string;
}

const maxWords = 4000;
const notExecutable = 126;
/** How pytest exits when the files hold no test. */
const nothingCollected = 5;
/** A few of a project's tests never cover enough of it. */
const tooLittleCoverage = /coverage.*(threshold|not reached|less than|below|minimum)/i;

/** A run that says why, if the setup fails. */
export async function setUp(tree: WorkTree, suite: Suite): Promise<Run | undefined> {
  if (suite.setup === undefined) return undefined;
  const { status, timedOut, output } = await start(tree, suite, { script: suite.setup, args: [] });
  if (status === 0) return undefined;
  const reason = timedOut ? `The setup ${overran(suite)}` : "The setup failed";
  return tidy({ tests: [], unloaded: [], problem: { reason, output } }, tree.root);
}

export async function runOnce(tree: WorkTree, selection: Selection): Promise<Run> {
  const { suite, files, categories = [], fixFiles = [] } = selection;
  const { root } = tree;
  const context = { root, cwd: join(root, suite.folder), out: tree.newFolder(), files, fixFiles, categories };
  // Given no file, a runner would run every test that it can find.
  if (files.length === 0 && suite.runner.takesFiles !== false) return { tests: [], unloaded: [] };
  const runs: Run[] = [];
  for (const invocation of suite.runner.plan(suite.command, context)) {
    runs.push(interpret(suite, invocation, await start(tree, suite, invocation)));
    if (runs.at(-1)?.problem) break;
  }
  const stray = runs.find((run) => run.stray !== undefined)?.stray;
  return tidy({ ...mergeReports(runs), problem: runs.at(-1)?.problem, stray }, root);
}

function start(tree: WorkTree, suite: Suite, command: Pick<Invocation, "script" | "args" | "cwd" | "env">) {
  const inherited = withoutSecrets(process.env);
  const tools = foldersAbove(`${suite.folder}/.`).flatMap((folder) =>
    ["node_modules/.bin", ".venv/bin"].map((bin) => join(tree.root, folder, bin)),
  );
  const PATH = [...tools, process.env.PATH].join(delimiter);
  const env = { ...inherited, PATH, CI: "true", TMPDIR: tree.temp, TEMP: tree.temp, TMP: tree.temp, ...command.env };
  return runCommand({ ...command, cwd: command.cwd ?? join(tree.root, suite.folder), env, timeoutMs: suite.timeoutMs });
}

const overran = ({ timeoutMs }: Suite) => `did not end within ${Number((timeoutMs / 1000).toFixed(1))} s`;

function interpret(suite: Suite, invocation: Invocation, { status, timedOut, output }: Finished): Run {
  const nothing = { tests: [], unloaded: [] };
  const stopped = (reason: string): Run => ({ ...nothing, problem: { reason, output } });
  if (status === notStarted || status === notExecutable) {
    return stopped("The test command could not start; the scratch tree holds only what `setup` installs");
  }
  const report = readReports(invocation, output);
  if (timedOut) {
    const tests = report instanceof Error ? [] : (report?.tests ?? []);
    return { ...nothing, tests, problem: { reason: `The tests ${overran(suite)}`, output, timedOut } };
  }
  // The shell gives 128 plus the signal's number, and 137 is what running out of memory looks like.
  if (status === null || status === 137 || status === 143) return stopped("The test command was killed");
  if (report instanceof Error) return stopped(`The report cannot be read: ${report.message}`);
  if (!report) {
    if (status === 0) return stopped("The test command wrote no report");
    return { ...nothing, unloaded: [{ message: output.slice(-maxWords) }] };
  }
  const has = (...statuses: string[]) => report.tests.some((test) => statuses.includes(test.status));
  const isHarmless = status === 0 || report.excused || tooLittleCoverage.test(output);
  if (isHarmless || report.unloaded.length > 0 || has("failed", "timed-out")) return report;
  if (has("passed")) return { ...report, stray: output };
  return has("skipped") || status === nothingCollected ? report : stopped("The runner ran no test, and failed");
}

function readReports({ reports, read }: Invocation, output: string): Report | InputError | undefined {
  const found = reports().flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? [{ path, size: stats.size }] : [];
  });
  if (found.length === 0) return undefined;
  if (found.reduce((sum, { size }) => sum + size, 0) > maxFileBytes) {
    return new InputError(`it ${problemText["too-large"]}`);
  }
  try {
    return mergeReports(found.map(({ path }) => read(decode(readFileSync(path)), output)));
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Bounds the runner's words, takes the scratch folder out of them, and numbers the tests that share a name. */
function tidy({ tests, unloaded, problem, stray, ...flags }: Run, root: string): Run {
  const plain = (text: string) =>
    stripVTControlCharacters(text)
      .replaceAll(root + sep, "")
      .trim();
  const counts = new Map<string, number>();
  return {
    tests: tests.map((test) => {
      const name = plain(test.name).slice(0, maxWords);
      const count = (counts.get(`${test.file}\0${name}`) ?? 0) + 1;
      counts.set(`${test.file}\0${name}`, count);
      const message = test.status === "passed" ? undefined : plain(test.message ?? "").slice(0, maxWords);
      return { ...test, name: count > 1 ? `${name} (${count})` : name, message };
    }),
    unloaded: unloaded.map(({ file, message }) => ({ file, message: plain(message).slice(0, maxWords) })),
    ...flags,
    stray: stray && plain(stray).slice(-maxWords),
    problem: problem && { ...problem, output: plain(problem.output).slice(-maxWords) },
  };
}
