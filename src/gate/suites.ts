import { isAbsolute } from "node:path";
import type { Config } from "../contract/config.ts";
import { InputError } from "../contract/errors.ts";
import type { RunnerName, SuiteConfig } from "../contract/test-config.ts";
import { matcher } from "../source/globs.ts";
import { isUnder, joinPath, leavesRoot } from "../source/paths.ts";
import { custom } from "./runners/custom.ts";
import { dotnet } from "./runners/dotnet.ts";
import { go } from "./runners/go.ts";
import { jest, vitest } from "./runners/jest.ts";
import { node } from "./runners/node.ts";
import { pytest } from "./runners/pytest.ts";
import type { Runner } from "./runners/runner.ts";

export interface Suite {
  name: string;
  runner: Runner;
  command: string;
  folder: string;
  setup: string | undefined;
  platform: string | undefined;
  timeoutMs: number;
  runs: number;
  isTest(file: string): boolean;
  isSupport(file: string): boolean;
}

const presets: Record<RunnerName, Runner> = { node, vitest, jest, pytest, go, dotnet };
const notTests = ["!**/{node_modules,testdata,fixtures,__fixtures__,__snapshots__}/**"];

export function suitesOf(config: Config): Suite[] {
  const suites = [config.tests ?? []].flat().map((suite) => suiteFrom(suite, config, "tests"));
  const isShared = (name: string) => suites.filter((suite) => suite.name === name).length > 1;
  return suites.map((suite, index) =>
    isShared(suite.name) ? { ...suite, name: `${suite.name} ${index + 1}` } : suite,
  );
}

export function suiteFrom(written: SuiteConfig, { platforms = {} }: Config, key: string): Suite {
  const refuse = (fault: string) => new InputError(`\`${key}\` in the config: ${fault}`);
  const { run, report, platform } = written;
  const folder = joinPath(written.folder ?? "").replace(/\/$/, "");
  const runner = written.runner ? presets[written.runner] : run && report && custom(run, report);
  if (!runner || (written.runner && (run || report))) throw refuse("give either `runner`, or both `run` and `report`");
  if (run && written.command) throw refuse("`command` goes with `runner`, not with `run`");
  if (leavesRoot(folder)) throw refuse("`folder` must lie inside the repository");
  if (report && (isAbsolute(report) || leavesRoot(joinPath(folder, report)))) {
    throw refuse("`report` must lie inside the repository");
  }
  if (platform !== undefined && !Object.hasOwn(platforms, platform)) {
    throw refuse(`the platform \`${platform}\` is not among \`platforms\``);
  }
  const isTest = matcher(written.files ?? [...runner.files, ...notTests]);
  return {
    name: written.name ?? written.runner ?? key,
    runner,
    command: (written.command ?? runner.command).trim(),
    folder,
    setup: written.setup,
    platform,
    timeoutMs: (written["timeout-minutes"] ?? 10) * 60_000,
    runs: written.runs ?? 3,
    isTest: (file) => isTest(file) && (written.files !== undefined || isUnder(file, folder)),
    isSupport: matcher(written.support),
  };
}

export const runsOn = (suite: Suite, platform: string | undefined) =>
  suite.platform === undefined || suite.platform === platform;
