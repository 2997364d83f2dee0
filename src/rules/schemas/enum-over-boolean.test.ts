import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { enumOverBoolean as rule } from "./enum-over-boolean.ts";

test("a boolean that only reports is left alone", async () => {
  const properties = { backup: { type: "boolean" }, healthy: { type: "boolean", readOnly: true } };
  expect(await flaggedAmong(rule, properties)).toEqual(["backup"]);
});
