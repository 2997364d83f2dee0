import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { model, widget } from "../sample.ts";
import { acceptedHasNoBody as rule } from "./accepted-has-no-body.ts";

test("it is reported on the schema", async () => {
  expect(
    await linesFound(rule, { at: widget("patch", "responses", "202"), value: { schema: model("Widget") } }),
  ).toEqual(['"schema": {']);
});

test("a PUT's 202 is reported by the rule about its codes", async () => {
  expect(await linesFound(rule, { at: widget("put", "responses", "202"), value: { schema: model("Widget") } })).toEqual(
    [],
  );
});
