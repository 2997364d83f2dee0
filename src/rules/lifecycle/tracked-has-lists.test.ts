import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { commonType, definition, widgetPath } from "../sample.ts";
import { trackedHasLists as rule } from "./tracked-has-lists.ts";

test("a missing list by subscription is reported on the resource's path", async () => {
  expect(
    await linesFound(rule, { at: ["paths", "/subscriptions/{subscriptionId}/providers/Contoso.Widgets/widgets"] }),
  ).toEqual([`"${widgetPath}": {`]);
});

test("a nested tracked resource needs no list by subscription", async () => {
  expect(await linesFound(rule, { at: definition("Gear", "allOf"), value: [commonType("TrackedResource")] })).toEqual(
    [],
  );
});
