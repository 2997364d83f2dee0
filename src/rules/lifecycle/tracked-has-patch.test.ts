import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { commonType, definition, property, widget, widgetPath } from "../sample.ts";
import { trackedHasPatch as rule } from "./tracked-has-patch.ts";

const noTags = { at: property("WidgetUpdate", "tags") };

test("a missing PATCH is reported on the path", async () => {
  expect(await linesFound(rule, { at: widget("patch") })).toEqual([`"${widgetPath}": {`]);
});

test("missing tags are reported on the PATCH model", async () => {
  expect(await linesFound(rule, noTags)).toEqual(['"WidgetUpdate": {']);
});

test("tags may come in by allOf", async () => {
  expect(
    await linesFound(rule, noTags, { at: definition("WidgetUpdate", "allOf"), value: [commonType("TrackedResource")] }),
  ).toEqual([]);
});
