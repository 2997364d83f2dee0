import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear, property } from "../sample.ts";
import { childIsNotInline as rule } from "./child-is-not-inline.ts";

const gears = (readOnly?: boolean) => ({
  at: property("WidgetProperties", "gears"),
  value: { type: "array", readOnly },
});

test("it is reported on the array", async () => {
  expect(await linesFound(rule, gears())).toEqual(['"gears": {']);
});

test("a read-only array overwrites nothing", async () => {
  expect(await linesFound(rule, gears(true))).toEqual([]);
});

test("children that are only read are a view of the array", async () => {
  expect(await linesFound(rule, gears(), { at: gear("put") })).toEqual([]);
});

test("an array of something else may share the child type's name", async () => {
  const of = (properties: object) => ({ at: property("WidgetProperties", "gears", "items"), value: { properties } });
  expect(await linesFound(rule, gears(), of({ ratio: {} }))).toEqual([]);
  expect(await linesFound(rule, gears(), of({ toothCount: {} }))).toEqual(['"gears": {']);
});
