import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, model, property, widget } from "../sample.ts";
import { patchMirrorsResource as rule } from "./patch-mirrors-resource.ts";

const size = { at: property("WidgetUpdateProperties", "size"), value: {} };

test("a nested property that the resource lacks is reported", async () => {
  expect(await linesFound(rule, size)).toEqual(['"size": {}']);
});

test("a subtype of a polymorphic resource may have it", async () => {
  expect(await linesFound(rule, size, { at: definition("WidgetProperties", "discriminator"), value: "color" })).toEqual(
    [],
  );
});

test("it may be behind a reference that leads nowhere", async () => {
  expect(await linesFound(rule, size, { at: definition("WidgetProperties", "allOf"), value: [model("Gone")] })).toEqual(
    [],
  );
});

test("a page of results is no resource to mirror", async () => {
  expect(
    await linesFound(rule, { at: widget("get", "responses", "200", "schema"), value: model("GearList") }, size),
  ).toEqual([]);
});
