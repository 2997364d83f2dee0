import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gear, model, property } from "../sample.ts";
import { locationIsCreateOnly as rule } from "./location-is-create-only.ts";

test.each<[string, string, object, string[]]>([
  ["that says nothing is reported", "Gear", {}, ['"location": {']],
  ["that allows updates is reported", "Gear", { "x-ms-mutability": ["read", "create", "update"] }, ['"location": {']],
  ["that the service chooses is fine", "Gear", { readOnly: true }, []],
  ["among the settings is not the resource's", "WidgetProperties", {}, []],
])("a location %s", async (_, model, declared, lines) => {
  const value = { type: "string", ...declared };
  expect(await linesFound(rule, { at: property(model, "location"), value })).toEqual(lines);
});

test("one that a PATCH can set is another rule's", async () => {
  const patch = { at: gear("patch"), value: { parameters: [{ name: "body", in: "body", schema: model("Gear") }] } };
  expect(await linesFound(rule, { at: property("Gear", "location"), value: { type: "string" } }, patch)).toEqual([]);
});
