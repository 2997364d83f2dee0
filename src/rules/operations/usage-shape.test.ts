import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, model, widgetPath } from "../sample.ts";
import { usageShape as rule } from "./usage-shape.ts";

const usagesAt = (path: string) => ({
  at: ["paths", `${path}/usages`, "get", "responses", "200", "schema"],
  value: model("GearList"),
});
const regional = usagesAt("/providers/Contoso.Widgets/locations/{location}");

test("it is reported on the item's model", async () => {
  expect(await linesFound(rule, regional)).toEqual(['"Gear": {']);
});

test("some of the fields may come in by allOf", async () => {
  expect(
    await linesFound(rule, regional, {
      at: definition("Gear", "properties"),
      value: { unit: {}, limit: {}, currentValue: {} },
    }),
  ).toEqual([]);
});

test("a resource's own usages are not quotas", async () => {
  expect(await linesFound(rule, usagesAt(widgetPath))).toEqual([]);
});
