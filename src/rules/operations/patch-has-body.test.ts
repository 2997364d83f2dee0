import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { widget } from "../sample.ts";
import { patchHasBody as rule } from "./patch-has-body.ts";

test("it is reported on the operation", async () => {
  expect(await linesFound(rule, { at: widget("patch", "parameters", "4") })).toEqual(['"patch": {']);
});

test("a parameter that leads nowhere may be the body", async () => {
  expect(
    await linesFound(rule, { at: widget("patch", "parameters", "4"), value: { $ref: "#/parameters/Gone" } }),
  ).toEqual([]);
});
