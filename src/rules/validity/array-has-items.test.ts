import { expect, test } from "vitest";
import { messagesOnModels } from "../../../test/support/schema-tester.ts";
import { arrayHasItems as rule } from "./array-has-items.ts";

test("an array needs items in 3.0 but not in 3.1", async () => {
  expect(await messagesOnModels(rule, { Pets: { type: "array" } })).toHaveLength(1);
  expect(await messagesOnModels(rule, { Pets: { type: "array" } }, "3.1.0")).toEqual([]);
});

test("another part of an allOf may give them", async () => {
  expect(await messagesOnModels(rule, { Pets: { allOf: [{ type: "array" }, { items: {} }] } })).toEqual([]);
});
