import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { generated } from "../../../test/support/schema-tester.ts";
import { definition } from "../sample.ts";
import { readOnlyNotRequired as rule } from "./read-only-not-required.ts";

const required = { at: definition("WidgetProperties", "required"), value: ["color", "provisioningState"] };

test("only the read-only name is reported", async () => {
  expect(await linesFound(rule, required)).toEqual(['"provisioningState"']);
});

test("a model that is only returned, or one that TypeSpec emitted, may require it", async () => {
  expect(await linesFound(rule, { at: definition("WidgetList", "required"), value: ["nextLink"] })).toEqual([]);
  expect(await linesFound(rule, required, generated)).toEqual([]);
});
