import { expect, test } from "vitest";
import { described, flaggedAmong } from "../../../test/support/schema-tester.ts";
import { listedValues as rule } from "./listed-values.ts";

test("a list of words counts; a range, or a list that is an enum already, does not", async () => {
  const size = described("Possible values: 'S', 'M'.");
  const properties = {
    size,
    range: described("Valid values are between 1 and 9."),
    declared: { ...size, enum: ["S", "M"] },
  };
  expect(await flaggedAmong(rule, properties)).toEqual(["size"]);
});
