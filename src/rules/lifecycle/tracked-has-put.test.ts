import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { commonType, definition, gear, widget, widgetPath } from "../sample.ts";
import { trackedHasPut as rule } from "./tracked-has-put.ts";

test("it is reported on the path", async () => {
  expect(await linesFound(rule, { at: widget("put") })).toEqual([`"${widgetPath}": {`]);
});

test("a child that the service creates needs none", async () => {
  expect(
    await linesFound(
      rule,
      { at: gear("put") },
      { at: definition("Gear", "allOf"), value: [commonType("TrackedResource")] },
    ),
  ).toEqual([]);
});
