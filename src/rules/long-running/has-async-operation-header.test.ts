import { expect, test } from "vitest";
import { findingsOf, linesFound } from "../../../test/support/rule-tester.ts";
import { widget } from "../sample.ts";
import { hasAsyncOperationHeader as rule } from "./has-async-operation-header.ts";

test("Location alone is reported on the response", async () => {
  expect(
    await linesFound(rule, { at: widget("delete", "responses", "202", "headers", "Azure-AsyncOperation") }),
  ).toEqual(['"202": {']);
});

test("a 202 with no header at all is another rule's", async () => {
  expect(await linesFound(rule, { at: widget("delete", "responses", "202", "headers") })).toEqual([]);
});

test("in a service from before 2025 it is one Warning, however many operations lack it", async () => {
  const edits = [
    { at: widget("delete", "responses", "202", "headers", "Azure-AsyncOperation") },
    { at: widget("put", "responses", "201", "headers") },
  ];
  expect(await findingsOf(rule, ...edits)).toHaveLength(2);
  expect(await findingsOf(rule, ...edits, { at: ["info", "version"], value: "2024-01-01" })).toMatchObject([
    { severity: "warning", operations: ["Widgets_CreateOrUpdate", "Widgets_Delete"] },
  ]);
});
