import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { formatFitsType as rule } from "./format-fits-type.ts";

test("a misspelt or misplaced format is reported; a 64-bit integer may travel as a string", async () => {
  const properties = {
    a: { type: "string", format: "datetime" },
    b: { type: "boolean", format: "int32" },
    c: { type: "string", format: "int64" },
  };
  expect(await flaggedAmong(rule, properties)).toEqual(['"format": "datetime"', '"format": "int32"']);
});
