import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { armSource } from "../../src/rules/typespec/sample.ts";
import { countersign, reviewJson } from "../support/cli.ts";
import { projectRoot } from "../support/corpus.ts";
import { folderWith } from "../support/files.ts";

const source = armSource(
  '/** A gear. */\nmodel Gear {\n\t/** Its code. */\n\t@extension("x-ms-secret", true)\n\tcode: string;\n}',
);

test("a source with a byte order mark and CRLF gives the same lines, and is listed as partly reviewed", async () => {
  for (const text of [source, `\uFEFF${source.replaceAll("\n", "\r\n")}`]) {
    const { findings, unreviewed } = await reviewJson(folderWith({ "main.tsp": text }), ["check", "."]);
    expect(findings).toMatchObject([{ rule: "TSP-EXT-SECRET", line: 6, excerpt: '\t@extension("x-ms-secret", true)' }]);
    expect(unreviewed).toEqual([{ file: "main.tsp", reason: expect.stringContaining("only partly reviewed") }]);
  }
});

test("neither a project's JavaScript nor its emitters are run", async () => {
  const root = folderWith({
    "main.tsp": `import "./hook.js";\n${source}`,
    "tspconfig.yaml": 'emit: ["./hook.js"]\nimports: ["./hook.js"]\n',
    "hook.js": 'require("node:fs").writeFileSync(__dirname + "/ran", "");\n',
  });
  const { findings } = await reviewJson(root, ["check", "."]);
  expect([findings.map(({ rule }) => rule), existsSync(join(root, "ran"))]).toEqual([["TSP-EXT-SECRET"], false]);
});

test("the parser is loaded only when there is TypeSpec", async () => {
  const loadsParser = async (cwd: string, ...args: string[]) =>
    /chunks\/typespec-parse-/.test((await countersign(cwd, args, { NODE_DEBUG: "esm" })).stderr);
  const widgets = join(projectRoot, "examples/widgets");
  expect(await loadsParser(widgets, "review", "--before", "before", "--after", "after")).toBe(false);
  expect(await loadsParser(folderWith({ "main.tsp": source }), "check", ".")).toBe(true);
});

test("a project's config that does not parse is reported, not passed over", async () => {
  const root = folderWith({ "before/tspconfig.yaml": "emit: []\n", "after/tspconfig.yaml": "emit: [\noptions: {}\n" });
  const review = await reviewJson(root, ["review", "--before", "before", "--after", "after"]);
  expect(review).toMatchObject({ status: 1, findings: [{ rule: "SPEC-UNPARSABLE", file: "tspconfig.yaml" }] });
});
