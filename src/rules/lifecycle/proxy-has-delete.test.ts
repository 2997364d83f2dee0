import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear, gearPath } from "../sample.ts";
import { proxyHasDelete as rule } from "./proxy-has-delete.ts";

test("it is reported on the path", async () => {
  expect(await linesFound(rule, { at: gear("delete") })).toEqual([`"${gearPath}": {`]);
});

test("a singleton lives as long as its parent", async () => {
  expect(
    await linesFound(rule, { at: gear("delete") }, { at: ["parameters", "GearName", "enum"], value: ["default"] }),
  ).toEqual([]);
});

test("what is only read need not be deletable", async () => {
  expect(await linesFound(rule, { at: gear("delete") }, { at: gear("put") })).toEqual([]);
});
