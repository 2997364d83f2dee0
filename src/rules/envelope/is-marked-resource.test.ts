import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition } from "../sample.ts";
import { isMarkedResource as rule } from "./is-marked-resource.ts";

const own = { at: definition("Gear", "allOf"), value: [{ properties: { id: {}, name: {}, type: {} } }] };

test("a model of one's own needs the mark", async () => {
  expect(await linesFound(rule, own)).toEqual(['"Gear": {']);
});

test("the mark may stand on the model itself", async () => {
  expect(await linesFound(rule, own, { at: definition("Gear", "x-ms-azure-resource"), value: true })).toEqual([]);
});

test("a base model of one's own needs the mark", async () => {
  expect(
    await linesFound(rule, { at: definition("Resource"), value: { properties: { id: { readOnly: true } } } }),
  ).toEqual(['"Resource": {']);
});
