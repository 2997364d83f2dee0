import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { model, property } from "../sample.ts";
import { extendedLocationShape as rule } from "./extended-location-shape.ts";

test("it is reported on the model that lacks them", async () => {
  expect(
    await linesFound(rule, { at: property("Widget", "extendedLocation"), value: model("GearProperties") }),
  ).toEqual(['"GearProperties": {']);
});

test("a model that leads nowhere may have them", async () => {
  expect(await linesFound(rule, { at: property("Widget", "extendedLocation"), value: model("Gone") })).toEqual([]);
});
