import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { flaggedAmong } from "../../../test/support/schema-tester.ts";
import { definition, model, property } from "../sample.ts";
import { discriminator as rule } from "./discriminator.ts";

const family = [
  { at: property("WidgetProperties", "drive"), value: model("Drive") },
  { at: definition("Drive"), value: { properties: { kind: { type: "string" } } } },
  { at: definition("Belt"), value: { allOf: [model("Drive")] } },
  { at: definition("Chain"), value: { allOf: [model("Drive")] } },
];

test("the base of variants that nothing names is reported", async () => {
  expect(await linesFound(rule, ...family)).toEqual(['"Drive": {']);
});

test("models that are used by name only share a parent", async () => {
  expect(await flaggedAmong(rule, { belt: model("Belt"), chain: model("Chain") }, ...family)).toEqual([]);
});
