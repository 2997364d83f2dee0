import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, model, property } from "../sample.ts";
import { patchHasNoReadOnly as rule } from "./patch-has-no-read-only.ts";

test("readOnly counts on the model that the property refers to", async () => {
  expect(
    await linesFound(rule, { at: property("WidgetUpdateProperties", "state"), value: model("ProvisioningState") }),
  ).toEqual(['"state": {']);
});

test("a model that a response shares may have one", async () => {
  expect(
    await linesFound(rule, { at: property("WidgetUpdate", "properties"), value: model("WidgetProperties") }),
  ).toEqual([]);
});

test("so may a shared model that comes in by allOf", async () => {
  expect(
    await linesFound(rule, { at: definition("WidgetUpdateProperties", "allOf"), value: [model("WidgetProperties")] }),
  ).toEqual([]);
});

test("a discriminator cannot be taken out", async () => {
  const kind = { at: property("WidgetUpdateProperties", "kind"), value: { type: "string", readOnly: true } };
  expect(
    await linesFound(rule, kind, { at: definition("WidgetUpdateProperties", "discriminator"), value: "kind" }),
  ).toEqual([]);
});
