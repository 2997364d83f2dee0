import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { namesAreConstrained as rule } from "./names-are-constrained.ts";

const noPattern = { at: ["parameters", "GearName", "pattern"] };

test("it is reported where the parameter is declared", async () => {
  expect(await linesFound(rule, noPattern)).toEqual(['"GearName": {']);
});

test("a list of names is a constraint", async () => {
  expect(await linesFound(rule, noPattern, { at: ["parameters", "GearName", "enum"], value: ["default"] })).toEqual([]);
});

test("a name that the service chooses needs none", async () => {
  expect(await linesFound(rule, noPattern, { at: gear("put") })).toEqual([]);
});
