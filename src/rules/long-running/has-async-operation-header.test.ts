import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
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
