import { expect, test } from "vitest";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { propertyCamelCase as rule } from "./property-camel-case.ts";

test("short acronyms and other standards' names pass", async () => {
  const names = ["Size", "max_size", "useHTTPS", "sizeGB", "publicIPAddress", "vmSKUName", "@odata.type", "$schema"];
  expect(await flaggedAmong(rule, Object.fromEntries(names.map((name) => [name, {}])))).toEqual([
    "Size",
    "max_size",
    "useHTTPS",
  ]);
});
