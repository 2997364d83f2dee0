import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { commonType, model, widget } from "../sample.ts";
import { writesReturnTheResource as rule } from "./writes-return-the-resource.ts";

const patchReturns = (value?: unknown) => ({ at: widget("patch", "responses", "200", "schema"), value });
const copyWith = (bag: unknown) => ({ allOf: [commonType("TrackedResource")], properties: { properties: bag } });

test("a difference deep in the model is found", async () => {
  expect(await linesFound(rule, patchReturns(copyWith(model("WidgetUpdateProperties"))))).toEqual(['"schema": {']);
});

test("a response with no body is reported", async () => {
  expect(await linesFound(rule, patchReturns())).toEqual(['"200": {']);
});

test("a copy with the same properties is the same model", async () => {
  expect(await linesFound(rule, patchReturns(copyWith(model("WidgetProperties"))))).toEqual([]);
});
