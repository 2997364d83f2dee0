import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear, model, widget } from "../sample.ts";
import { deleteReturnsNothing as rule } from "./delete-returns-nothing.ts";

test("a body with 204 is reported on its schema", async () => {
  expect(await linesFound(rule, { at: gear("delete", "responses", "204", "schema"), value: model("Gear") })).toEqual([
    '"schema": {',
  ]);
});

test("a body with 202 is left to the rule about 202", async () => {
  expect(
    await linesFound(rule, { at: widget("delete", "responses", "202", "schema"), value: model("Widget") }),
  ).toEqual([]);
});

test("a 200 that must not be there at all is left to the rule about codes", async () => {
  expect(
    await linesFound(rule, { at: widget("delete", "responses", "200"), value: { schema: model("Widget") } }),
  ).toEqual([]);
});
