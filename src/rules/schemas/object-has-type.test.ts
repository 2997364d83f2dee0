import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { model } from "../sample.ts";
import { objectHasType as rule } from "./object-has-type.ts";

test("the type may come from a parent", async () => {
  const properties = {
    bare: { properties: {} },
    child: { allOf: [model("Gear")], properties: {} },
    lost: { allOf: [model("Gone")], properties: {} },
  };
  expect(await flaggedAmong(rule, properties)).toEqual(["bare"]);
});
