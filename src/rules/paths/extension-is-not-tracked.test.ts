import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { putOf, widgetPath } from "../sample.ts";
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
