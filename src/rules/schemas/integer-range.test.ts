import { expect, test } from "vitest";
import { described, flaggedAmong } from "../../../test/support/schema-tester.ts";
import { integerRange as rule } from "./integer-range.ts";

test("a range in words needs bounds", async () => {
  const speed = described("In the range of 1 to 9.", "integer");
  const properties = { speed, bounded: { ...speed, maximum: 9 }, gap: described("The time between runs.", "integer") };
  expect(await flaggedAmong(rule, properties)).toEqual(["speed"]);
});
