import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear, providerPath, widget, widgetPath } from "../sample.ts";
import { trackedHasDelete as rule } from "./tracked-has-delete.ts";

test("it is reported on the path", async () => {
  expect(await linesFound(rule, { at: widget("delete") })).toEqual([`"${widgetPath}": {`]);
});

test("a proxy resource is another rule's", async () => {
  expect(await linesFound(rule, { at: gear("delete") })).toEqual([]);
});

test("the DELETE may stand at a path that is spelled differently", async () => {
  expect(
    await linesFound(
      rule,
      { at: widget("delete") },
      { at: ["paths", `${providerPath.toLowerCase()}/widgets/{name}`, "delete"], value: {} },
    ),
  ).toEqual([]);
});
