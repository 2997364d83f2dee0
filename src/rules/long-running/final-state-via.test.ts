import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { model, widgetPath } from "../sample.ts";
import { finalStateVia as rule } from "./final-state-via.ts";

const restart = (...keys: string[]) => ["paths", `${widgetPath}/restart`, "post", ...keys];
const result = { at: restart("responses", "200", "schema"), value: model("Gear") };
const via = { at: restart("x-ms-long-running-operation-options", "final-state-via"), value: "location" };

test("a POST with a result needs it", async () => {
  expect(await linesFound(rule, result)).toEqual(['"post": {']);
});

test("with it, such a POST is fine", async () => {
  expect(await linesFound(rule, result, via)).toEqual([]);
});

test("what TypeSpec emits is not the author's choice", async () => {
  expect(await linesFound(rule, via, { at: ["info", "x-typespec-generated"], value: [] })).toEqual([]);
});
