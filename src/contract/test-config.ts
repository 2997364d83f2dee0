import { type Static, Type } from "@sinclair/typebox";
import { Closed, OneOf } from "./common.ts";

const Text = (description?: string) => Type.String({ minLength: 1, ...(description && { description }) });
const Texts = (description?: string) => Type.Array(Text(), description ? { description } : {});

export const RunnerName = OneOf(["node", "vitest", "jest", "pytest", "go", "dotnet"]);
export type RunnerName = Static<typeof RunnerName>;

const suiteKeys = {
  name: Text(),
  runner: RunnerName,
  command: Text("What starts the runner, such as `uv run pytest`; the preset adds its arguments"),
  run: Text("A shell command, instead of `runner`; `{files}` stands for the test files"),
  report: Text("A glob for the JUnit XML or TRX files that `run` writes"),
  files: Texts("Globs for the test files, from the repository's root"),
  support: Texts("Globs for fixtures and helpers, which stay in place when the fix is taken out"),
  folder: Text("Where the commands run; the repository's root by default"),
  setup: Text("A shell command that installs what the tests need"),
  platform: Text("The only platform on which this suite runs"),
  "timeout-minutes": Type.Number({ exclusiveMinimum: 0, maximum: 360, description: "For each command" }),
  runs: Type.Integer({ minimum: 1, maximum: 20, description: "How often a deciding run is made, to expose flakes" }),
};

export const SuiteConfig = Type.Partial(Closed(suiteKeys));
export type SuiteConfig = Static<typeof SuiteConfig>;

const TestsConfig = Type.Union([SuiteConfig, Type.Array(SuiteConfig)]);

const PlatformConfig = Type.Partial(
  Closed({
    labels: Texts("A pull request with one of these labels is tested here; earlier platforms win"),
    aliases: Texts("Other names for it in a command"),
    runner: Type.Union([Text(), Texts()], { description: "The job's `runs-on`" }),
    default: Type.Boolean(),
  }),
);

const Category = Type.Partial(
  Closed({
    paths: Texts("Globs: a change to such a file selects the category"),
    markers: Texts("Text that puts a test file in the category"),
    files: Texts("Globs for the category's test files"),
  }),
);

export const DeepTestsConfig = Closed({
  ...Type.Partial(Closed(suiteKeys)).properties,
  categories: Type.Record(Type.String(), Category),
  "run-all-label": Type.Optional(Text()),
  "run-all-paths": Type.Optional(Texts("Globs: a change here that selects no category selects them all")),
});
export type DeepTestsConfig = Static<typeof DeepTestsConfig>;

const RegressionsConfig = Type.Partial(
  Closed({
    months: Type.Integer({ minimum: 0, description: "How far back to look for bug fixes; 0 looks for none" }),
    "max-fixes": Type.Integer({ minimum: 1, description: "For each changed file" }),
  }),
);

/** The keys of the config file that are about running tests. */
export const testKeys = {
  tests: TestsConfig,
  platforms: Type.Record(Type.String(), PlatformConfig),
  "deep-tests": DeepTestsConfig,
  regressions: RegressionsConfig,
  "bug-labels": Texts("Labels that mark a pull request or an issue as a bug"),
  "forks-on-self-hosted": Type.Boolean({ description: "Lets a fork's code run on a self-hosted runner" }),
};
