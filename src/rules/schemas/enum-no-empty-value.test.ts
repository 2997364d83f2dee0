import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { enumNoEmptyValue as rule } from "./enum-no-empty-value.ts";

test("a blank value is reported unless x-ms-enum gives it a name", async () => {
  const named = { enum: [""], "x-ms-enum": { values: [{ name: "None", value: "" }] } };
  expect(await flaggedAmong(rule, { blank: { enum: ["a", " "] }, named, zero: { enum: [0] } })).toEqual(['" "']);
});
