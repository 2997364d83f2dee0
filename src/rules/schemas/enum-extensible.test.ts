import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { enumExtensible as rule } from "./enum-extensible.ts";

test("constants and sets that cannot grow may be closed", async () => {
  const of = (...values: string[]) => ({ type: "string", enum: values });
  expect(
    await flaggedAmong(rule, {
      size: of("S", "M"),
      kind: of("Widget"),
      day: of("Monday", "Tuesday"),
      key: of("Primary", "Secondary"),
    }),
  ).toEqual(["size"]);
});
