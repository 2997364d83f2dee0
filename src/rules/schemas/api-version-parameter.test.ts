import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { apiVersionParameter as rule } from "./api-version-parameter.ts";

const removed = { at: gear("get", "parameters", "0") };

test("an operation without it is reported", async () => {
  expect(await linesFound(rule, removed)).toEqual(['"get": {']);
});

test("the path may declare it, and a broken reference may be it", async () => {
  expect(
    await linesFound(rule, removed, { at: gear("parameters"), value: [{ name: "api-version", in: "query" }] }),
  ).toEqual([]);
  expect(await linesFound(rule, { ...removed, value: { $ref: "#/gone" } })).toEqual([]);
});
