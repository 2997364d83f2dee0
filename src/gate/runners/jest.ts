import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { readJestJson } from "../reports/jest-json.ts";
import { absolutePaths, fileFinder, type Invocation, type RunContext, type Runner, scriptTests } from "./runner.ts";

function planOf(command: string, context: RunContext, outputFlag: string, flags: string[]): Invocation {
  const report = join(context.out, "report.json");
  return {
    script: `${command} "$@"`,
    args: [`${outputFlag}=${report}`, "--passWithNoTests", "--bail=0", ...flags, ...absolutePaths(context)],
    reports: () => [report],
    read: (text) => readJestJson(text, fileFinder(context)),
  };
}

const jestFlags = ["--json", "--ci", "--coverage=false", "--watchman=false", "--forceExit", "--runTestsByPath"];

export const jest: Runner = {
  command: "jest",
  files: [...scriptTests, "**/__tests__/**/*.{js,jsx,ts,tsx}"],
  plan: (command, context) => [planOf(command, context, "--outputFile", jestFlags)],
};

const vitestFlags = ["--run", "--allowOnly", "--coverage.enabled=false", "--reporter=json", "--reporter=dot"];

export const vitest: Runner = {
  command: "vitest",
  files: scriptTests,
  plan(command, context) {
    const invocation = planOf(command, context, "--outputFile.json", vitestFlags);
    const read: Invocation["read"] = (text, output) => {
      const { unloaded, ...rest } = invocation.read(text, output);
      return { ...rest, unloaded: unloaded.map((it) => ({ ...it, message: located(it.message, output) })) };
    };
    return [{ ...invocation, read }];
  },
};

/** Vitest's JSON says why a file did not load. Only its printed report goes on to say where. */
function located(message: string, output: string): string {
  const plain = stripVTControlCharacters(output);
  const start = message ? plain.lastIndexOf(message) : -1;
  return start < 0 ? message : (plain.slice(start).split("⎯⎯", 1)[0] ?? message);
}
