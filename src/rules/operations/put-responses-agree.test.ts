import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { putResponsesAgree as rule } from "./put-responses-agree.ts";

test("a response without the body is reported", async () => {
  expect(await linesFound(rule, { at: gear("put", "responses", "201", "schema") })).toEqual(['"201": {']);
});

test("a response that leads nowhere is not called empty", async () => {
  expect(await linesFound(rule, { at: gear("put", "responses", "201"), value: { $ref: "#/responses/Gone" } })).toEqual(
    [],
  );
});
