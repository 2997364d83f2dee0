import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { operationHasExamples as rule } from "./operation-has-examples.ts";

test("an empty list of examples is none", async () => {
  expect(await linesFound(rule, { at: gear("get", "x-ms-examples"), value: {} })).toEqual(['"x-ms-examples": {}']);
});
