import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, model } from "../sample.ts";
import { hasIdNameType as rule } from "./has-id-name-type.ts";

const own = (name: unknown) => ({
  at: definition("Gear", "allOf"),
  value: [{ properties: { id: { readOnly: true }, type: { readOnly: true }, name } }],
});

test("a writable name is reported on its line", async () => {
  expect(await linesFound(rule, own({}))).toEqual(['"name": {}']);
});

test("a right copy of the common model is fine", async () => {
  expect(await linesFound(rule, own({ readOnly: true }))).toEqual([]);
});

test("a base that leads nowhere may have them", async () => {
  expect(await linesFound(rule, { at: definition("Gear", "allOf"), value: [model("Gone")] })).toEqual([]);
});
