import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type * as Workflows from "@actions/workflow-parser";
import type * as Actions from "@actions/workflow-parser/actions/index";
import { buildSync } from "esbuild";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { projectRoot } from "../support/corpus.ts";
import { folderWith } from "../support/files.ts";
import { calledFile, manifestFiles, parseWorkflow, workflowFiles } from "../workflow/support/files.ts";
import { withoutCacheMode } from "../workflow/support/rewrite.ts";

const read = (file: string) => readFileSync(join(projectRoot, file), "utf8");

let loaded: (typeof Workflows & typeof Actions) | undefined;

/** GitHub's own parser. It imports JSON in a way that only a bundler accepts. */
function githubParser(): typeof Workflows & typeof Actions {
  if (loaded) return loaded;
  const outfile = join(folderWith(), "parser.cjs");
  const contents = 'export * from "@actions/workflow-parser"; export * from "@actions/workflow-parser/actions/index";';
  buildSync({ stdin: { contents, resolveDir: projectRoot }, outfile, bundle: true, platform: "node" });
  loaded = createRequire(import.meta.url)(outfile);
  return githubParser();
}

/** The parser does not know `cache-mode`; the rest is the true file. A call is checked against the workflow it calls. */
async function workflowErrors(name: string, text: string): Promise<string[]> {
  const { parseWorkflow: parse, convertWorkflowTemplate, NoOperationTraceWriter } = githubParser();
  const { context, value } = parse({ name, content: withoutCacheMode(text) }, new NoOperationTraceWriter());
  const getFileContent = async ({ path }: { path: string }) => ({ name: path, content: withoutCacheMode(read(path)) });
  if (value) await convertWorkflowTemplate(context, value, { getFileContent }, { fetchReusableWorkflowDepth: 1 });
  return context.errors.getErrors().map(({ message }) => message);
}

function manifestErrors(name: string, content: string): string[] {
  const { parseAction, convertActionTemplate, NoOperationTraceWriter } = githubParser();
  const { context, value } = parseAction({ name, content }, new NoOperationTraceWriter());
  if (value) convertActionTemplate(context, value);
  return context.errors.getErrors().map(({ message }) => message);
}

interface Manifest {
  inputs?: Record<string, { required?: boolean; default?: unknown }>;
  runs: { main?: string; steps?: Step[] };
}
type Step = { uses?: string; with?: object };

/** No linter looks inside `$/`, and a runner only warns of an unknown input. */
function callErrors(steps: readonly Step[]): string[] {
  return steps.flatMap(({ uses = "", with: given = {} }) => {
    const own = /^(?:\$|[\w-]+\/countersign)(\/[^@]*)?(?:@|$)/i.exec(uses);
    if (!own) return [];
    const file = join(own[1] ?? "", "action.yml");
    if (!existsSync(join(projectRoot, file))) return [`${uses} does not exist`];
    const { inputs = {} } = load(read(file)) as Manifest;
    const needed = Object.keys(inputs).filter((name) => inputs[name]?.required && inputs[name].default === undefined);
    return [
      ...Object.keys(given).flatMap((name) => (name in inputs ? [] : [`${uses} has no input ${name}`])),
      ...needed.flatMap((name) => (name in given ? [] : [`${uses} needs the input ${name}`])),
    ];
  });
}

test.each(workflowFiles(projectRoot))("GitHub's parser accepts %s, and what it uses exists", async (file) => {
  const jobs = Object.values(parseWorkflow(read(file)).jobs);
  expect(await workflowErrors(file, read(file))).toEqual([]);
  expect(callErrors(jobs.flatMap(({ steps = [] }) => steps))).toEqual([]);
  expect(workflowFiles(projectRoot)).toEqual(expect.arrayContaining(jobs.flatMap((job) => calledFile(job) ?? [])));
});

test.each(manifestFiles(projectRoot))("GitHub's parser accepts %s, and it runs what the bundler builds", (file) => {
  const { main, steps = [] } = (load(read(file)) as Manifest).runs;
  expect(manifestErrors(file, read(file))).toEqual([]);
  expect(callErrors(steps)).toEqual([]);
  if (main) expect(join(dirname(file), main)).toBe(join("dist", `${dirname(file)}.js`));
});

test("these checks notice a misspelt key, an unknown job and a missing action", async () => {
  const workflow = (keys: string) => `on: push\njobs:\n  a: { runs-on: x, steps: [{ run: "true" }], ${keys} }`;
  expect(await workflowErrors("a.yml", workflow("permisions: {}"))).toEqual([expect.stringContaining("permisions")]);
  expect(await workflowErrors("a.yml", workflow("needs: b"))).not.toEqual([]);
  expect(manifestErrors("action.yml", "name: a\ndescription: a\nruns: { using: node24 }")).not.toEqual([]);
  expect(callErrors([{ uses: "$/actions/absent" }])).toEqual(["$/actions/absent does not exist"]);
});
