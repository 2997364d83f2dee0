import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, model, property, widget } from "../sample.ts";
import { provisioningStateIsReadOnly as rule } from "./provisioning-state-is-read-only.ts";

const state = property("WidgetProperties", "provisioningState");

test("a missing provisioningState is reported on the properties bag", async () => {
  expect(await linesFound(rule, { at: state })).toEqual(['"WidgetProperties": {']);
});

test("readOnly counts on the model that the property refers to", async () => {
  expect(await linesFound(rule, { at: state, value: model("ProvisioningState") })).toEqual([]);
});

test("a provisioningState that comes in by allOf counts", async () => {
  const parent = { properties: { provisioningState: { type: "string", readOnly: true } } };
  expect(
    await linesFound(rule, { at: state }, { at: definition("WidgetProperties", "allOf"), value: [parent] }),
  ).toEqual([]);
});

test("nothing is said to be missing behind a reference that leads nowhere", async () => {
  expect(
    await linesFound(rule, { at: state }, { at: definition("WidgetProperties", "allOf"), value: [model("Gone")] }),
  ).toEqual([]);
});

test("a synchronous resource needs none", async () => {
  expect(await linesFound(rule, { at: state }, { at: widget("put", "x-ms-long-running-operation") })).toEqual([]);
});
