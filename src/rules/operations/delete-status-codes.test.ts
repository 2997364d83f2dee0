import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear, widget } from "../sample.ts";
import { deleteStatusCodes as rule } from "./delete-status-codes.ts";

test("a long-running DELETE has no 200", async () => {
  expect(await linesFound(rule, { at: widget("delete", "responses", "200"), value: {} })).toEqual(['"200": {},']);
});

test("a synchronous DELETE needs 200", async () => {
  expect(await linesFound(rule, { at: gear("delete", "responses", "200") })).toEqual(['"responses": {']);
});

test("a long-running DELETE without 202 is not asked for 200", async () => {
  expect(await linesFound(rule, { at: widget("delete", "responses", "202") })).toEqual([]);
});
