import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { putTakesWhatItReturns as rule } from "./put-takes-what-it-returns.ts";

test("a body of another type is reported on its schema", async () => {
  expect(await linesFound(rule, { at: gear("put", "parameters", "5", "schema"), value: { type: "string" } })).toEqual([
    '"schema": {',
  ]);
});

test("a PUT with no body is reported", async () => {
  expect(await linesFound(rule, { at: gear("put", "parameters", "5") })).toEqual(['"put": {']);
});

test("a parameter that leads nowhere may be the body", async () => {
  expect(await linesFound(rule, { at: gear("put", "parameters", "5"), value: { $ref: "#/parameters/Gone" } })).toEqual(
    [],
  );
});
