import fc from "fast-check";
import { expect, test } from "vitest";
import { Content } from "./content.ts";
import type { Document } from "./documents.ts";
import { readmeBlocks } from "./readme.ts";

const blocksOf = (text: string) =>
  readmeBlocks({ file: "service/readme.md", content: new Content(text, "yaml") } as Document);

test("tags and their files are read however the fence and the list are written", () => {
  const readme = [
    "``` yaml $(tag) == 'one'",
    "input-file:",
    "- $(this-folder)/stable/1/a.json",
    "- stable\\1\\b.json",
    "```",
    "```sh",
    "input-file: not.json",
    "```",
    '~~~~yaml $(tag)=="two" && $(go)',
    "input-file: ./preview/2/a.json",
    "~~~~",
  ].join("\r\n");
  expect(blocksOf(readme).map(({ tag, line, inputFiles }) => [tag, line, inputFiles])).toEqual([
    ["one", 1, ["service/stable/1/a.json", "service/stable/1/b.json"]],
    ["two", 9, ["service/preview/2/a.json"]],
  ]);
});

test("the last block counts though its closing fence is missing", () => {
  expect(blocksOf("```yaml\ninput-file: a.json\n")).toMatchObject([{ line: 1, inputFiles: ["service/a.json"] }]);
});

test("whatever a readme holds, each block starts at a fence", () => {
  const line = fc.oneof(
    fc.string(),
    fc.constantFrom("```", "```yaml", "``` yaml $(tag) == 'a'", "input-file:", "- a.json", "- [", "  x: *y", "~~~"),
  );
  const property = fc.property(fc.array(line, { maxLength: 20 }), (lines) => {
    for (const block of blocksOf(lines.join("\n"))) expect(lines[block.line - 1]).toMatch(/^ *(```|~~~)/);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});
