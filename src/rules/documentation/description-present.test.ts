import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { described, flaggedAmong } from "../../../test/support/schema-tester.ts";
import { definition, model } from "../sample.ts";
import { descriptionPresent as rule } from "./description-present.ts";

test("a blank description is none; a model's serves the property that refers to it", async () => {
  expect(await flaggedAmong(rule, { blank: described(" "), gear: model("Gear"), lost: model("Gone") })).toEqual([
    "blank",
  ]);
});

test("an undescribed model is reported once, not with each use", async () => {
  expect(await linesFound(rule, { at: definition("Color", "description") })).toEqual(['"Color": {']);
});

test("a shared parameter is reported once", async () => {
  expect(await linesFound(rule, { at: ["parameters", "GearName", "description"] })).toEqual(['"GearName": {']);
});
