import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { commonType, definition } from "../sample.ts";
import { reusesCommonTypes as rule } from "./reuses-common-types.ts";

test("a copy is reported on its name", async () => {
  expect(await linesFound(rule, { at: definition("ProxyResource"), value: { properties: { id: {} } } })).toEqual([
    '"ProxyResource": {',
  ]);
});

test("a model that extends the common one is no copy", async () => {
  expect(
    await linesFound(rule, { at: definition("ProxyResource"), value: { allOf: [commonType("ProxyResource")] } }),
  ).toEqual([]);
});

test("a namesake is no copy", async () => {
  expect(await linesFound(rule, { at: definition("Resource"), value: { properties: { cores: {} } } })).toEqual([]);
});

test("the list of operations is a copy under any name", async () => {
  const at = ["paths", "/providers/Contoso.Widgets/operations", "get", "responses", "200", "schema"];
  expect(await linesFound(rule, { at, value: { $ref: "#/definitions/GearList" } })).toEqual(['"schema": {']);
});
