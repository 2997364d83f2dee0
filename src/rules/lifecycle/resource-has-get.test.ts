import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear, gearPath, widgetPath } from "../sample.ts";
import { resourceHasGet as rule } from "./resource-has-get.ts";

test("it is reported on the path", async () => {
  expect(await linesFound(rule, { at: gear("get") })).toEqual([`"${gearPath}": {`]);
});

test("a GET of any name serves a fixed name", async () => {
  expect(await linesFound(rule, { at: ["paths", `${widgetPath}/gears/main`, "put"], value: {} })).toEqual([]);
});
