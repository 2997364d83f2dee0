import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, model, property } from "../sample.ts";
import { nextLinkIsAUri as rule } from "./next-link-is-a-uri.ts";

test("it is reported once for all the lists of a page", async () => {
  expect(await linesFound(rule, { at: property("WidgetList", "nextLink", "format") })).toEqual(['"nextLink": {']);
});

test("the format may come by reference", async () => {
  expect(
    await linesFound(
      rule,
      { at: definition("Link"), value: { type: "string", format: "uri" } },
      { at: property("GearList", "nextLink"), value: model("Link") },
    ),
  ).toEqual([]);
});
