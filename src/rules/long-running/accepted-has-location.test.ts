import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { widget } from "../sample.ts";
import { acceptedHasLocation as rule } from "./accepted-has-location.ts";

test("it is reported on the response", async () => {
  expect(await linesFound(rule, { at: widget("delete", "responses", "202", "headers") })).toEqual(['"202": {']);
});

test("header names have no letter case", async () => {
  expect(
    await linesFound(rule, {
      at: widget("delete", "responses", "202", "headers"),
      value: { location: { type: "string" } },
    }),
  ).toEqual([]);
});

test("a response that leads nowhere may have it", async () => {
  expect(
    await linesFound(rule, { at: widget("delete", "responses", "202"), value: { $ref: "#/responses/Gone" } }),
  ).toEqual([]);
});
