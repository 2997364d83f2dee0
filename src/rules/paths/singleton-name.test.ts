import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { putOf, widgetPath } from "../sample.ts";
import { singletonName as rule } from "./singleton-name.ts";

const putAt = (name: string) => ({ at: ["paths", `${widgetPath}/settings/${name}`], value: putOf("Gear") });

test("a name that a parameter fixes is reported there", async () => {
  expect(await linesFound(rule, { at: ["parameters", "GearName", "enum"], value: ["main"] })).toEqual(['"enum": [']);
});

test("current is as good as default", async () => {
  expect(await linesFound(rule, putAt("current"))).toEqual([]);
});

test("a type with several fixed names is no singleton", async () => {
  expect(await linesFound(rule, putAt("web"), putAt("logs"))).toEqual([]);
});
