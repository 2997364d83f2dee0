import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, property, putOf } from "../sample.ts";
import { rootFields as rule } from "./root-fields.ts";

test("a field is found behind allOf", async () => {
  expect(await linesFound(rule, { at: definition("Gear", "allOf", "1"), value: { properties: { size: {} } } })).toEqual(
    ['"size": {}'],
  );
});

test("the entity tag has two spellings", async () => {
  expect(await linesFound(rule, { at: property("Gear", "eTag"), value: {} })).toEqual([]);
});

test("a model with no envelope at all is not reported field by field", async () => {
  expect(await linesFound(rule, { at: definition("Gear"), value: { properties: { size: {}, color: {} } } })).toEqual(
    [],
  );
});

test("a model that says it is a resource counts at a path with no provider", async () => {
  const value = { "x-ms-azure-resource": true, properties: { name: {}, size: {} } };
  expect(
    await linesFound(rule, { at: definition("Part"), value }, { at: ["paths", "/parts/{name}"], value: putOf("Part") }),
  ).toEqual(['"size": {}']);
});
