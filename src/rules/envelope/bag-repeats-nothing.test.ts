import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, model, property } from "../sample.ts";
import { bagRepeatsNothing as rule } from "./bag-repeats-nothing.ts";

test("a field is found behind allOf", async () => {
  expect(
    await linesFound(rule, { at: definition("GearProperties", "allOf"), value: [{ properties: { type: {} } }] }),
  ).toEqual(['"type": {}']);
});

test("a deeper model may use these names", async () => {
  expect(
    await linesFound(rule, { at: property("GearProperties", "maker"), value: { properties: { name: {} } } }),
  ).toEqual([]);
});

test("properties within the properties count, and may loop", async () => {
  const value = { properties: { location: {}, properties: model("GearProperties") } };
  expect(await linesFound(rule, { at: property("GearProperties", "properties"), value })).toEqual(['"location": {},']);
});
