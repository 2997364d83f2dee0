import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, property } from "../sample.ts";
import { patchBodyIsOptional as rule } from "./patch-body-is-optional.ts";

const field = (value: unknown) => ({ at: property("WidgetUpdateProperties", "size"), value });
const required = { at: definition("WidgetUpdateProperties", "required"), value: ["size"] };
const strict = { type: "object", required: ["name"], properties: { name: { type: "string" } } };

test("a default is reported on its property", async () => {
  expect(await linesFound(rule, field({ type: "boolean", default: false }))).toEqual(['"size": {']);
});

test("a create-only property is reported", async () => {
  expect(await linesFound(rule, field({ "x-ms-mutability": ["create"] }))).toEqual(['"size": {']);
});

test("a required property with a default is one finding", async () => {
  expect(await linesFound(rule, field({ default: 1 }), required)).toEqual(['"size"']);
});

test("an array's items may require properties", async () => {
  expect(await linesFound(rule, field({ type: "array", items: strict }))).toEqual([]);
});

test("a discriminator has to be required", async () => {
  expect(
    await linesFound(rule, field({ type: "string" }), required, {
      at: definition("WidgetUpdateProperties", "discriminator"),
      value: "size",
    }),
  ).toEqual([]);
});

test("a read-only property is never sent", async () => {
  expect(await linesFound(rule, field({ readOnly: true, default: 1 }), required)).toEqual([]);
});

test("the standard sku keeps its required name", async () => {
  expect(await linesFound(rule, { at: property("WidgetUpdate", "sku"), value: strict })).toEqual([]);
});
