import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, property } from "../sample.ts";
import { rootFields as rule } from "./root-fields.ts";

test("a field is found behind allOf", async () => {
  expect(await linesFound(rule, { at: definition("Gear", "allOf", "1"), value: { properties: { size: {} } } })).toEqual(
    ['"size": {}'],
  );
});

test("the entity tag has two spellings", async () => {
  expect(await linesFound(rule, { at: property("Gear", "eTag"), value: {} })).toEqual([]);
});
