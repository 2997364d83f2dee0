import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { model, widgetPath } from "../sample.ts";
import { actionResultFits as rule } from "./action-result-fits.ts";

const returns = (value: unknown) => ({
  at: ["paths", `${widgetPath}/restart`, "post", "responses", "200", "schema"],
  value,
});

test("an empty object is reported", async () => {
  expect(await linesFound(rule, returns({ type: "object", properties: {} }))).toEqual(['"schema": {']);
});

test("a dictionary is not empty", async () => {
  expect(await linesFound(rule, returns({ type: "object", properties: {}, additionalProperties: true }))).toEqual([]);
});

test("another model is fine", async () => {
  expect(await linesFound(rule, returns(model("Gear")))).toEqual([]);
});
