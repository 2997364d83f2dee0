import { expect, test } from "vitest";
import { described, flaggedAmong } from "../../../test/support/schema-tester.ts";
import { semanticType as rule } from "./semantic-type.ts";

test("a quantity that may also be a word or a percentage stays a string", async () => {
  const text = { type: "string" };
  const properties = {
    sizeInGB: text,
    account: text,
    discount: text,
    surgeCount: described("A number or a percentage."),
  };
  expect(await flaggedAmong(rule, properties)).toEqual(["sizeInGB"]);
});
