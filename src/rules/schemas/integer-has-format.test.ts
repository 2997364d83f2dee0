import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { integerHasFormat as rule } from "./integer-has-format.ts";

test("the format may come by reference, and a number needs none", async () => {
  const count = { $ref: "#/definitions/GearProperties/properties/toothCount", type: "integer" };
  expect(await flaggedAmong(rule, { bare: { type: "integer" }, count, ratio: { type: "number" } })).toEqual(["bare"]);
});
