import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { arrayNamePlural as rule } from "./array-name-plural.ts";

test("plurals anywhere in the name, collectives and participles pass", async () => {
  const names = [
    "owner",
    "portsToOpen",
    "allowList",
    "value",
    "dependsOn",
    "allowed",
    "publicIPs",
    "ownStorage",
    "drop",
    "quotaPerFamily",
  ];
  expect(await flaggedAmong(rule, Object.fromEntries(names.map((name) => [name, { type: "array" }])))).toEqual([
    "owner",
  ]);
});
