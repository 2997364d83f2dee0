import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { getStatusCodes as rule } from "./get-status-codes.ts";

test("a resource's GET does not answer 202", async () => {
  expect(await linesFound(rule, { at: gear("get", "responses", "202"), value: {} })).toEqual(['"202": {},']);
});

test("an operation's result may be pending or empty", async () => {
  expect(
    await linesFound(rule, {
      at: ["paths", "/providers/Contoso.Widgets/operationResults/{id}", "get", "responses"],
      value: { 200: {}, 202: {}, 204: {} },
    }),
  ).toEqual([]);
});
