import { expect, test } from "vitest";
import { described, flaggedAmong } from "../../../test/support/schema-tester.ts";
import { commaSeparated as rule } from "./comma-separated.ts";

test("only a string can pack a list", async () => {
  const says = "Teams, separated by commas.";
  expect(await flaggedAmong(rule, { packed: described(says), listed: described(says, "array") })).toEqual(["packed"]);
});
