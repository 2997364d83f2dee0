import fc from "fast-check";
import { expect, test } from "vitest";
import { type Files, folderWith } from "../../test/support/files.ts";
import { Documents } from "./documents.ts";
import { FolderTree } from "./folder-tree.ts";
import { listedSuppressions } from "./suppressions.ts";
import { suppressionsFor } from "./suppressions-scope.ts";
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
