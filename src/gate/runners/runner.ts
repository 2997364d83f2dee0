import { join, resolve } from "node:path";
import type { Report } from "../reports/report.ts";

export interface RunContext {
  /** The work tree. */
  root: string;
  /** The suite's folder in it. */
  cwd: string;
  /** An empty folder outside it, for reports. */
  out: string;
  /** The test files, from `root`. For a runner that `compiles`, some may not exist. */
  files: readonly string[];
  fixFiles: readonly string[];
  categories: readonly string[];
}

export interface Invocation {
  /** Shell text in which "$@" stands for `args`. */
  script: string;
  args: string[];
  cwd?: string;
  env?: Record<string, string>;
  /** The report files, once the command has ended. */
  reports(): string[];
  read(report: string, output: string): Report;
}

export interface Runner {
  /** What starts it, unless the suite has its own `command`. */
  command: string;
  /** Globs for its test files, unless the suite has its own. */
  files: string[];
  /** It builds a whole package, so it can tell whether the base builds where a test file is new. */
  compiles?: boolean;
  /** False for a command that chooses its tests by itself. */
  takesFiles?: boolean;
  plan(command: string, context: RunContext): Invocation[];
}

/** An absolute path is never taken for an option. */
export const absolutePaths = ({ root, files }: RunContext) => files.map((file) => join(root, file));

/** Finds the test file that a runner means by a path. */
export function fileFinder({ root, cwd, files }: RunContext): (path: string) => string | undefined {
  const byPath = new Map(files.map((file) => [join(root, file), file]));
  return (path) => byPath.get(resolve(cwd, path));
}

export const scriptTests = ["**/*.{test,spec}.{js,jsx,cjs,mjs,ts,tsx,cts,mts}"];
