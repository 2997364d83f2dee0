import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, model, property, widgetPath } from "../sample.ts";
import { listHoldsOnlyAPage as rule } from "./list-holds-only-a-page.ts";

const list = (...keys: string[]) => ["paths", `${widgetPath}/gears`, "get", ...keys];

test("a bare array is not a page", async () => {
  expect(
    await linesFound(rule, { at: list("responses", "200", "schema"), value: { type: "array", items: model("Gear") } }),
  ).toEqual(['"schema": {']);
});

test("an extra property is found behind allOf", async () => {
  expect(
    await linesFound(rule, { at: definition("GearList", "allOf"), value: [{ properties: { total: {} } }] }),
  ).toEqual(['"total": {}']);
});

test("the link may have the name that the operation gives it", async () => {
  expect(
    await linesFound(
      rule,
      { at: property("GearList", "next"), value: {} },
      { at: list("x-ms-pageable", "nextLinkName"), value: "next" },
    ),
  ).toEqual([]);
});
