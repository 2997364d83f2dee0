import { expect, test } from "vitest";
import { folderWith } from "../../test/support/files.ts";
import { type Edit, sampleWith } from "../../test/support/rule-tester.ts";
import { closureOf } from "../api/reference.ts";
import { definition, model, property, sampleSpec } from "../rules/sample.ts";
import { Documents } from "../source/documents.ts";
import { FolderTree } from "../source/folder-tree.ts";
import { lintContained } from "./contained.ts";

function lint(edit: Edit, rules: string[] | "errors", limits?: Parameters<typeof lintContained>[3]) {
  const documents = new Documents(new FolderTree(folderWith(sampleWith(edit)), true));
  return lintContained(closureOf(documents.getAll([sampleSpec])), [sampleSpec], rules, limits);
}

test("a linter that never returns is stopped, and the next run is whole", async () => {
  const cycle = { at: definition("Gear", "allOf"), value: [model("Gear")] };
  expect(await lint(cycle, "errors", { seconds: 4, secondsPerMegabyte: 0, heapMegabytes: 256 })).toBeUndefined();

  const guid = { at: property("GearProperties", "batch"), value: { type: "string", format: "uuid" } };
  expect(await lint(guid, ["GuidUsage"])).toMatchObject({ finished: ["GuidUsage"], messages: [{ rule: "GuidUsage" }] });
});
