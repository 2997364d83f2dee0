import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { putOf } from "../sample.ts";
import { tenantLevelIsJustified as rule } from "./tenant-level-is-justified.ts";

const path = "/providers/Contoso.Widgets/gadgets/{name}";

test("a resource and its children are one finding", async () => {
  expect(
    await linesFound(
      rule,
      { at: ["paths", path], value: putOf("Gear") },
      { at: ["paths", `${path}/parts/{part}`], value: putOf("Gear") },
    ),
  ).toEqual([`"${path}": {`]);
});

test("reading at the tenant is fine", async () => {
  expect(await linesFound(rule, { at: ["paths", path, "get"], value: {} })).toEqual([]);
});
