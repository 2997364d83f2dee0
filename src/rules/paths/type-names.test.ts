import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { putOf, widgetPath } from "../sample.ts";
import { typeNames as rule } from "./type-names.ts";

const putAt = (end: string) => ({ at: ["paths", widgetPath + end], value: putOf("Gear") });

test("a singular type is reported", async () => {
  expect(await linesFound(rule, putAt("/spring/{name}"))).toEqual([`"${widgetPath}/spring/{name}": {`]);
});

test("a vague type is reported", async () => {
  expect(await linesFound(rule, putAt("/items/{name}"))).toEqual([`"${widgetPath}/items/{name}": {`]);
});

test("a singleton may be singular", async () => {
  expect(await linesFound(rule, putAt("/configuration/default"))).toEqual([]);
});
