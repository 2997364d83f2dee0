import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear, widgetPath } from "../sample.ts";
import { creationIsByPut as rule } from "./creation-is-by-put.ts";

const post = (operationId: string) => ({ at: ["paths", `${widgetPath}/gears`, "post"], value: { operationId } });

test("it is reported on the POST", async () => {
  expect(await linesFound(rule, { at: gear("put") }, post("Gears_Create"))).toEqual(['"post": {']);
});

test("a POST that creates nothing is fine", async () => {
  expect(await linesFound(rule, { at: gear("put") }, post("Gears_Search"))).toEqual([]);
});
