import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { property } from "../sample.ts";
import { skuShape as rule } from "./sku-shape.ts";

const sku = (properties: unknown, required = ["name"]) => ({
  at: property("Widget", "sku"),
  value: { required, properties },
});

test("an optional name is reported", async () => {
  expect(await linesFound(rule, sku({ name: {} }, []))).toEqual(['"name": {}']);
});

test("a field of one's own is reported", async () => {
  expect(await linesFound(rule, sku({ name: {}, cores: {} }))).toEqual(['"cores": {}']);
});

test("the standard fields are fine", async () => {
  expect(await linesFound(rule, sku({ name: {}, tier: {}, capacity: {} }))).toEqual([]);
});
