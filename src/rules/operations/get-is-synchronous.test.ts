import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { getIsSynchronous as rule } from "./get-is-synchronous.ts";

test("options alone are a marking too", async () => {
  expect(await linesFound(rule, { at: gear("get", "x-ms-long-running-operation-options"), value: {} })).toEqual([
    '"x-ms-long-running-operation-options": {}',
  ]);
});

test("saying that it is not long-running is fine", async () => {
  expect(await linesFound(rule, { at: gear("get", "x-ms-long-running-operation"), value: false })).toEqual([]);
});
