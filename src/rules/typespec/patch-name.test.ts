import { expect, test } from "vitest";
import { suggestedFor, testCases } from "../../../test/support/typespec-tester.ts";
import { patchName } from "./patch-name.ts";

testCases(patchName, [
  ["a handwritten PATCH", "interface Gears {\n@patch edit(): void;\n}", "@patch edit(): void;"],
  ["`updateTags`", "interface Gears { updateTags is ArmTagsPatchSync<Gear>; }"],
  ["a template", "op Edit<T> is ArmTagsPatchSync<T>;"],
]);

test("`patch` is renamed with one click", async () => {
  expect(await suggestedFor(patchName, "interface Gears {\n  patch is ArmTagsPatchSync<Gear>;\n}")).toEqual([
    "  update is ArmTagsPatchSync<Gear>;",
  ]);
});

test("a name that something else refers to is not renamed with one click", async () => {
  const body = 'interface Gears {\n  patch is ArmTagsPatchSync<Gear>;\n}\n@@doc(Gears.patch, "Edits.");';
  expect(await suggestedFor(patchName, body)).toBeUndefined();
});
