import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { commonType, definition, gear, model, providerPath, widget, widgetPath } from "../sample.ts";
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

test("an optional location makes a resource tracked only at the top of a resource group", async () => {
  const optional = [{ properties: { location: {}, tags: {} } }];
  const edits = ["Widget", "Gear"].map((name) => ({ at: definition(name, "allOf"), value: optional }));
  expect(await linesFound(rule, ...edits, { at: widget("delete") }, { at: gear("delete") })).toEqual([
    `"${widgetPath}": {`,
  ]);
});

test("a child that only shows its parent's location is not tracked", async () => {
  const located = { at: definition("Gear", "allOf"), value: [commonType("TrackedResource")] };
  const body = { at: gear("put", "parameters", "5", "schema"), value: model("GearProperties") };
  expect(await linesFound(rule, located, { at: gear("delete") })).toHaveLength(1);
  expect(await linesFound(rule, located, body, { at: gear("delete") })).toEqual([]);
});
