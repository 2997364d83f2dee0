import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { widget } from "../sample.ts";
import { azureAuthRequired as rule } from "./azure-auth-required.ts";

test("an operation that opts out is reported on its own line", async () => {
  expect(await linesFound(rule, { at: widget("get", "security"), value: [] })).toEqual(['"security": []']);
});

test("no requirement at all is one finding, on the scheme, and none without a scheme", async () => {
  expect(await linesFound(rule, { at: ["security"] })).toEqual(['"azure_auth": {']);
  expect(await linesFound(rule, { at: ["security"] }, { at: ["securityDefinitions"] })).toEqual([]);
});
