import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { providerPath } from "../sample.ts";
import { pathSkipsNothing as rule } from "./path-skips-nothing.ts";

const getAt = (end: string) => ({ at: ["paths", providerPath + end, "get"], value: {} });

test("a list of children across all parents is reported", async () => {
  expect(await linesFound(rule, getAt("/widgets/gears"))).toEqual([`"${providerPath}/widgets/gears": {`]);
});

test("a fixed name is a name", async () => {
  expect(await linesFound(rule, getAt("/widgets/default/gears"))).toEqual([]);
});
