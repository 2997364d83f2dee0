import { expect, test } from "vitest";
import { findingsOf, linesFound } from "../../../test/support/rule-tester.ts";
import { azureAuth as rule } from "./azure-auth.ts";

test("a scheme of another kind is reported", async () => {
  const edit = { at: ["securityDefinitions", "azure_auth", "flow"], value: "password" };
  expect(await linesFound(rule, edit)).toEqual(['"flow": "password",']);
});

test("no scheme at all is one finding, and a file without operations needs none", async () => {
  const none = [{ at: ["security"] }, { at: ["securityDefinitions"] }];
  expect(await findingsOf(rule, ...none)).toHaveLength(1);
  expect(await findingsOf(rule, ...none, { at: ["paths"], value: {} })).toEqual([]);
});
