import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition } from "../sample.ts";
import { systemData as rule } from "./system-data.ts";

const own = (systemData?: unknown) => ({
  at: definition("Gear", "allOf"),
  value: [{ properties: { id: {}, name: {}, type: {}, systemData } }],
});

test("a writable one is reported on its line", async () => {
  expect(await linesFound(rule, own({}))).toEqual(['"systemData": {}']);
});

test("an inline copy is fine", async () => {
  expect(await linesFound(rule, own({ type: "object", readOnly: true }))).toEqual([]);
});

test("a version from before it existed needs none", async () => {
  expect(await linesFound(rule, own(), { at: ["info", "version"], value: "2019-01-01" })).toEqual([]);
});
