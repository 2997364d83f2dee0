import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, model, property, widgetPath } from "../sample.ts";
import { listIsPaged as rule } from "./list-is-paged.ts";

test("a link that the page lacks is reported where it is named", async () => {
  expect(await linesFound(rule, { at: property("GearList", "nextLink") })).toEqual(['"nextLinkName": "nextLink"']);
});

test("a list may say that it has one page", async () => {
  expect(
    await linesFound(
      rule,
      { at: ["paths", `${widgetPath}/gears`, "get", "x-ms-pageable", "nextLinkName"], value: null },
      { at: property("GearList", "nextLink") },
    ),
  ).toEqual([]);
});

test("the link may be behind a reference that leads nowhere", async () => {
  expect(
    await linesFound(
      rule,
      { at: property("GearList", "nextLink") },
      { at: definition("GearList", "allOf"), value: [model("Gone")] },
    ),
  ).toEqual([]);
});

test("a page with a link is a list at any path", async () => {
  expect(
    await linesFound(rule, { at: ["paths", "/gears", "get", "responses", "200", "schema"], value: model("GearList") }),
  ).toEqual(['"get": {']);
});
