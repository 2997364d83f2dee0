import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { widget } from "../sample.ts";
import { patchStatusCodes as rule } from "./patch-status-codes.ts";

test("202 alone is not enough", async () => {
  expect(await linesFound(rule, { at: widget("patch", "responses"), value: { 202: {} } })).toEqual(['"responses": {']);
});

test("202 may stand beside 200", async () => {
  expect(await linesFound(rule, { at: widget("patch", "responses", "202"), value: {} })).toEqual([]);
});
