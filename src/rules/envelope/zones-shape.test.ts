import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { property } from "../sample.ts";
import { zonesShape as rule } from "./zones-shape.ts";

const zones = (type: string, readOnly?: boolean) => ({
  at: property("Widget", "zones"),
  value: { type: "array", items: { type }, readOnly },
});

test("numbers are reported", async () => {
  expect(await linesFound(rule, zones("integer", true))).toEqual(['"zones": {']);
});

test("a list that does not say when it can be set is reported", async () => {
  expect(await linesFound(rule, zones("string"))).toEqual(['"zones": {']);
});

test("the service may choose the zones", async () => {
  expect(await linesFound(rule, zones("string", true))).toEqual([]);
});
