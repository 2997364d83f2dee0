import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { suitesOf } from "../../src/gate/suites.ts";
import { parseConfig } from "../../src/stages/config.ts";
import { countersign, reviewJson } from "../support/cli.ts";
import { commit, type Files, folderWith, git, repositoryWith, writeFiles } from "../support/files.ts";
import { initIn } from "../support/init.ts";
import { leak, leakLines } from "../support/leak.ts";
import { sampleWith } from "../support/rule-tester.ts";
import { callerWorkflow, filesIn } from "../support/scene.ts";

const init = ["init", "--from", "acme/countersign@v1"];
const configIn = (github: Record<string, string>) => parseConfig(github["countersign.yml"] ?? "", "the config");

test("the workflows are the examples, calling the copy that was named, and the config links to its schema", async () => {
  const { status, stdout, github } = await initIn(sampleWith(), "acme/re.viewer@release/1.0");
  const { "countersign.yml": config, ...workflows } = github;
  expect([status, Object.keys(workflows).length]).toEqual([0, 3]);
  for (const [file, text] of Object.entries(workflows)) {
    const example = callerWorkflow(file.replace("workflows/", ""));
    const expected = example.replaceAll("OWNER/countersign", "acme/re.viewer").replaceAll("@v1", "@release/1.0");
    expect(text.split("\n").slice(1)).toEqual(expected.split("\n").slice(1));
    expect(stdout).toContain(`Wrote .github/${file}`);
  }
  expect(config).toContain("/acme/re.viewer/release/1.0/schemas/config.schema.json\n");
  expect(stdout).toMatch(/^Specs: .*widgets\n.*To pin acme\/re.viewer.*Merge these files into main/s);
});

test("with the config in place, a spec in a folder that came later is reviewed", async () => {
  const { root } = await initIn({ "old/openapi.yaml": "openapi: 3.0.3\ninfo: { title: Old, version: '1' }\n" });
  commit(root, {});
  writeFiles(root, sampleWith(leak()));
  expect(leakLines(await reviewJson(root, ["review"]))).toEqual(['new "password": {']);
});

test("the config's commented lines are valid once the sign is taken off", async () => {
  const { github } = await initIn({ "my api: v1/main.tsp": "", "package.json": { dependencies: { openapi: "3.0" } } });
  const text = github["countersign.yml"]?.replace(/^# (?=specs:|tests:)/gm, "") ?? "";
  const config = await parseConfig(text, "the config");
  expect(config.specs).toEqual({ include: ["my api: v1"] });
  expect(suitesOf(config)).toHaveLength(1);
});

const venv = "python3 -m venv .venv && .venv/bin/pip install pytest";

test.each<[Files, unknown]>([
  [{ "package.json": "{ not JSON" }, undefined],
  [{ "package.json": { devDependencies: { mocha: "1" } } }, undefined],
  [{ "package.json": '\uFEFF{ "scripts": { "test": "node --test" } }\r\n' }, { runner: "node" }],
  [
    { "package.json": { devDependencies: { vitest: "4" } }, "package-lock.json": {} },
    { runner: "vitest", setup: "npm ci" },
  ],
  [
    { "package.json": { scripts: { test: "jest" }, devDependencies: { vitest: "4", jest: "30" } }, "yarn.lock": "" },
    { runner: "jest", setup: "corepack yarn install --frozen-lockfile" },
  ],
  [
    { "tests/test_a.py": "", "pyproject.toml": "[tool.ruff]" },
    { runner: "pytest", setup: venv },
  ],
  [
    { "a_test.py": "", "pyproject.toml": "[project]", "requirements.txt": "" },
    { runner: "pytest", setup: `${venv} -r requirements.txt -e .` },
  ],
  [{ "go.mod": "", "a_test.go": "", "A.Tests/A.Tests.csproj": "" }, [{ runner: "go" }, { runner: "dotnet" }]],
])("the tests of %j are configured", async (files, tests) => {
  const config = await configIn((await initIn(files)).github);
  expect(config.tests).toEqual(tests);
  expect(() => suitesOf(config)).not.toThrow();
});

test("nothing is overwritten, and a workflow of another name that makes the same call is not doubled", async () => {
  const own = { "countersign.yml": "approve: true\n", "workflows/api.yaml": "steps:\n  - uses: Acme/countersign@v0\n" };
  const files = Object.fromEntries(Object.entries(own).map(([file, text]) => [`.github/${file}`, text]));
  const { root, github, stdout } = await initIn(files);
  expect(github).toMatchObject(own);
  expect(Object.keys(github)).toHaveLength(4);
  expect(stdout).toContain("Kept  .github/workflows/api.yaml");
  expect((await countersign(root, init)).stdout).toContain("Nothing was changed.");
  expect(filesIn(join(root, ".github"))).toEqual(github);
});

test("a link that leads nowhere is kept, and not written through", async () => {
  const root = repositoryWith({ ".github/CODEOWNERS": "" });
  symlinkSync("elsewhere.yml", join(root, ".github/countersign.yml"));
  expect((await countersign(root, init)).status).toBe(0);
  expect(existsSync(join(root, ".github/elsewhere.yml"))).toBe(false);
});

test("from a subfolder of a repository with no commit, the files go to its root", async () => {
  const root = folderWith({ "docs/notes.txt": "" });
  git(root, "init", "--quiet");
  expect((await countersign(join(root, "docs"), init)).stdout).toContain("into the default branch");
  expect(existsSync(join(root, ".github/workflows/countersign.yml"))).toBe(true);
});

test.each([
  [["init"], "--from"],
  [["init", "--from", "acme/countersign"], "OWNER/REPO@REF"],
  [["init", "--from", "acme/countersign@v1\npermissions: write-all"], "OWNER/REPO@REF"],
  [init, "not in a git repository"],
])("%j is refused, and writes nothing", async (args, reason) => {
  const root = folderWith();
  const { status, stderr } = await countersign(root, args);
  expect([status, filesIn(root)]).toEqual([2, {}]);
  expect(stderr).toContain(reason);
});
