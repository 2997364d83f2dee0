import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { putOf, widgetPath } from "../sample.ts";
import { putPathAlternates as rule } from "./put-path-alternates.ts";

const putAt = (end: string, ...parameters: unknown[]) => ({
  at: ["paths", widgetPath + end],
  value: { parameters, ...putOf("Gear") },
});

test("a name with no type is reported", async () => {
  expect(await linesFound(rule, putAt("/{part}"))).toEqual([`"${widgetPath}/{part}": {`]);
});

test("a singleton has a fixed name", async () => {
  expect(await linesFound(rule, putAt("/settings/default"))).toEqual([]);
});

test("a type may be one of a list", async () => {
  expect(await linesFound(rule, putAt("/{kind}/{name}", { name: "kind", in: "path", enum: ["A", "MX"] }))).toEqual([]);
});
