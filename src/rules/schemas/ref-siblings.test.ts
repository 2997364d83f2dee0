import { expect, test } from "vitest";
import { messagesOnModels } from "../../../test/support/schema-tester.ts";
import { refSiblings as rule } from "./ref-siblings.ts";

const withSiblings = (siblings: object) => ({
  Name: { type: "string" },
  Alias: { $ref: "#/components/schemas/Name", ...siblings },
});

test("a constraint is lost in 3.0 but not in 3.1", async () => {
  expect(await messagesOnModels(rule, withSiblings({ maxLength: 3 }))).toEqual([
    "Beside the `$ref` of `Alias`, `maxLength` is ignored.",
  ]);
  expect(await messagesOnModels(rule, withSiblings({ maxLength: 3 }), "3.1.0")).toEqual([]);
});

test("annotations and what the model says anyway lose nothing", async () => {
  expect(
    await messagesOnModels(rule, withSiblings({ description: "A name.", readOnly: true, type: "string" })),
  ).toEqual([]);
});
