import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { commonType, definition, property } from "../sample.ts";
import { patchKeepsIdentity as rule } from "./patch-keeps-identity.ts";

test("a writable state is reported", async () => {
  expect(await linesFound(rule, { at: property("WidgetUpdateProperties", "provisioningState"), value: {} })).toEqual([
    '"provisioningState": {}',
  ]);
});

test("fields that are read-only or fixed at creation cannot be set", async () => {
  expect(
    await linesFound(rule, { at: definition("WidgetUpdate", "allOf"), value: [commonType("TrackedResource")] }),
  ).toEqual([]);
});

test("a name inside the properties is not the resource's", async () => {
  expect(await linesFound(rule, { at: property("WidgetUpdateProperties", "name"), value: {} })).toEqual([]);
});
