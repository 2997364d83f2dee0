import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { property, putOf } from "../sample.ts";
import { trackedInResourceGroup as rule } from "./tracked-in-resource-group.ts";

const path = "/subscriptions/{subscriptionId}/providers/Contoso.Widgets/gadgets/{name}";

test("a subscription alone is reported", async () => {
  expect(await linesFound(rule, { at: ["paths", path], value: putOf("Widget") })).toEqual([`"${path}": {`]);
});

test("a proxy resource may live anywhere", async () => {
  expect(await linesFound(rule, { at: ["paths", path], value: putOf("Gear") })).toEqual([]);
});

test("an optional location is reported at the tenant only", async () => {
  const atTenant = "/providers/Contoso.Widgets/gadgets/{name}";
  const puts = [path, atTenant].map((key) => ({ at: ["paths", key], value: putOf("Gear") }));
  expect(await linesFound(rule, ...puts, { at: property("Gear", "location"), value: { type: "string" } })).toEqual([
    `"${atTenant}": {`,
  ]);
});
