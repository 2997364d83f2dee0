import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { property, putOf, widgetPath } from "../sample.ts";
import { extensionIsNotTracked as rule } from "./extension-is-not-tracked.ts";

const path = `${widgetPath}/providers/Contoso.Widgets/notes/{name}`;

test("an extension of a named resource is reported", async () => {
  expect(await linesFound(rule, { at: ["paths", path], value: putOf("Widget") })).toEqual([`"${path}": {`]);
});

test("a variable that may be a resource group is not an extension", async () => {
  expect(
    await linesFound(rule, {
      at: ["paths", "/{rootScope}/providers/Contoso.Widgets/notes/{name}"],
      value: putOf("Widget"),
    }),
  ).toEqual([]);
});

test("an optional location is reported unless it is read-only", async () => {
  const found = (readOnly: boolean) =>
    linesFound(
      rule,
      { at: ["paths", path], value: putOf("Gear") },
      { at: property("Gear", "location"), value: { readOnly } },
    );
  expect([await found(false), await found(true)]).toEqual([[`"${path}": {`], []]);
});
