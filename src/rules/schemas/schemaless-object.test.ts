import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { model } from "../sample.ts";
import { schemalessObject as rule } from "./schemaless-object.ts";

test("an object may get its shape from a parent, a reference or its values", async () => {
  const type = "object";
  const properties = {
    empty: { type, properties: {} },
    child: { type, allOf: [model("Gear")] },
    alias: { type, ...model("Gear") },
    dictionary: { type, additionalProperties: { type } },
  };
  expect(await flaggedAmong(rule, properties)).toEqual(["empty"]);
});
