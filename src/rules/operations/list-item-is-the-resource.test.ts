import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { commonType, model, property } from "../sample.ts";
import { listItemIsTheResource as rule } from "./list-item-is-the-resource.ts";

test("a summary model is reported on the items", async () => {
  expect(
    await linesFound(rule, { at: property("GearList", "value", "items"), value: commonType("ProxyResource") }),
  ).toEqual(['"items": {']);
});

test("an alias of the model is the model", async () => {
  expect(
    await linesFound(rule, { at: property("GearList", "value", "items"), value: { allOf: [model("Gear")] } }),
  ).toEqual([]);
});

test("a reference that leads nowhere is not compared", async () => {
  expect(await linesFound(rule, { at: property("GearList", "value", "items"), value: model("Gone") })).toEqual([]);
});
