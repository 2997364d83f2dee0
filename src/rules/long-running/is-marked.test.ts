import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear, widget } from "../sample.ts";
import { isMarked as rule } from "./is-marked.ts";

test("a polling header shows that a PUT is long-running", async () => {
  expect(await linesFound(rule, { at: widget("put", "x-ms-long-running-operation") })).toEqual(['"put": {']);
});

test("a marking that is false is reported on its line", async () => {
  expect(await linesFound(rule, { at: widget("delete", "x-ms-long-running-operation"), value: false })).toEqual([
    '"x-ms-long-running-operation": false,',
  ]);
});

test("a GET that is polled is not itself long-running", async () => {
  expect(await linesFound(rule, { at: gear("get", "responses", "202"), value: {} })).toEqual([]);
});
