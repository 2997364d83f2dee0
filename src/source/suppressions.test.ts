import fc from "fast-check";
import { expect, test } from "vitest";
import { type Files, folderWith } from "../../test/support/files.ts";
import { Documents } from "./documents.ts";
import { FolderTree } from "./folder-tree.ts";
import { patchedTree } from "./patched-tree.ts";
import { listedSuppressions } from "./suppressions.ts";
import { coversFile, coversPath, suppressionsFor } from "./suppressions-scope.ts";
import { leadsTo, pathOf, stepsOf, whereOf } from "./suppressions-where.ts";

const documentsOf = (files: Files) => new Documents(new FolderTree(folderWith(files), true));

const readme = `# Service
\`\`\`yaml $(tag) == 'new'
input-file: stable/2026-01-01/a.json
directive:
- where:
  - $.definitions.A
  - $.definitions.B

  suppress: [R3018, GuidUsage]
  reason: Both are flags.
- from: swagger-document
  transform: return $
\`\`\`
\`\`\`yaml
suppressions:
  - code: PostResponseCodes
    from: [a.json, b.json]
\`\`\`
`;

test.each([
  ["as it is", readme],
  ["with a BOM and CRLF", `\uFEFF${readme.replaceAll("\n", "\r\n")}`],
])("both forms of a readme are read, %s", (_, text) => {
  const found = documentsOf({ "readme.md": text }).getAll(["readme.md"]).flatMap(listedSuppressions);
  const where = ["$.definitions.A", "$.definitions.B"];
  expect(found).toMatchObject([
    { code: "R3018", line: 9, firstLine: 5, lastLine: 10, from: [], where, tag: "new", reason: "Both are flags." },
    { code: "GuidUsage", where },
    { code: "PostResponseCodes", line: 16, lastLine: 17, from: ["a.json", "b.json"], tag: undefined, reason: "" },
  ]);
});

test("a suppression applies only within its tag, its `from` and its globs", () => {
  const documents = documentsOf({
    "s/readme.md": readme,
    "s/suppressions.yaml": "- tool: TypeSpecRequirement\n  paths: [./preview/**/*.json]\n",
  });
  const codes = (file: string) => suppressionsFor(documents, `s/${file}`).map(({ code }) => code);
  expect(codes("stable/2026-01-01/a.json")).toEqual(["R3018", "GuidUsage", "PostResponseCodes"]);
  expect(codes("preview/2025-01-01/b.json")).toEqual(["PostResponseCodes", "TypeSpecRequirement"]);
  expect(codes("stable/2026-01-01/data.json")).toEqual([]);
});

test.each([
  ["$", true],
  ["$.paths['/a.b'].put", true],
  ['$.paths.["/a.b"].put.parameters[2]', true],
  ["$.paths.*.put", true],
  ["$..parameters[*].schema", true],
  ["$..['put']", true],
  ["$.paths.*.patch", false],
  ["$.paths.*.put.parameters[2].schema.type", false],
  ["$.path", false],
  ["paths", false],
  ["$.paths[?(@.put)]", false],
  ["$.paths[(@.length-1)]", false],
])("%s covers a PUT's body schema: %s", (where, expected) => {
  const steps = stepsOf(where);
  expect(!!steps && leadsTo(steps, ["paths", "/a.b", "put", "parameters", 2, "schema"])).toBe(expected);
});

test("a path that is written as `where` reads back as itself", () => {
  const key = fc.oneof(fc.string(), fc.nat(), fc.constantFrom("*", "Azure.Core.uuid", "..", "é"));
  fc.assert(
    fc.property(fc.array(key), (path) => void expect(pathOf(whereOf(path))).toEqual(path.map(String))),
    { seed: 1 },
  );
});

test("whatever a readme or a suppressions.yaml holds, each entry has a rule and lies within the file", () => {
  const value = fc.oneof(
    fc.string(),
    fc.constantFrom("A", "[A, 1]", "{}", "*x", "|", "$..*", "**/*.json", "~", '"(("'),
  );
  const member = fc.tuple(
    fc.constantFrom("- ", "  ", "  - ", "    ", "\t"),
    fc.constantFrom("code", "suppress", "tool", "path", "rules", "from", "where", "reason", "<<"),
    value,
  );
  const line = fc.oneof(
    member.map(([indent, key, text]) => `${indent}${key}: ${text}`),
    fc.constantFrom("- code: A", "- {tool: T, path: a}", "- suppress: [A, B]", "-", "", "# note"),
  );
  const frames = fc.constantFrom(
    ["readme.md", "```yaml\ninput-file: a\nsuppressions:\n", "\n```"],
    ["readme.md", "```yaml\ninput-file: a\ndirective:\n", "\n```\n"],
    ["suppressions.yaml", "", ""],
  );
  let found = 0;
  const property = fc.property(frames, fc.array(line, { maxLength: 5 }), ([file, start, end], lines) => {
    const texts = new Map([[file, start + lines.join("\n") + end]]);
    const document = new Documents(patchedTree(empty, texts)).get(file);
    for (const entry of document ? listedSuppressions(document) : []) {
      found++;
      expect(entry.code).not.toBe("");
      const order = [1, entry.firstLine, entry.line, entry.lastLine, document?.content.lineCount ?? 0];
      expect(order).toEqual(order.toSorted((a, b) => a - b));
      expect([coversFile(entry, "a"), coversPath(entry, ["a"])]).toEqual([expect.any(Boolean), expect.any(Boolean)]);
    }
  });
  const empty = new FolderTree(folderWith({}), true);
  fc.assert(property, { seed: 3, numRuns: 2000 });
  expect(found).toBeGreaterThan(100);
});

test.each([
  ["*/{stable,preview}/**/*.json", 1],
  [`**/${"*a".repeat(30)}*b`, 0],
  ["**/+(*|*)+(*|*)b", 0],
  ["a".repeat(70_000), 0],
])("a glob that could take without end covers nothing (%#)", (path, count) => {
  const documents = documentsOf({ "suppressions.yaml": JSON.stringify([{ tool: "T", path }]) });
  expect(suppressionsFor(documents, `s/stable/v/${"a".repeat(100)}.json`)).toHaveLength(count);
});
