import { expect, test } from "vitest";
import { operationAt } from "../../../test/support/path-tester.ts";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { model, widgetPath } from "../sample.ts";
import { childHasList as rule } from "./child-has-list.ts";

const report = { properties: { id: {}, name: {}, type: {} } };
const child = (schema: unknown) => ({
  at: ["paths", `${widgetPath}/settings/default`, "get", "responses", "200"],
  value: { schema },
});

test("a singleton needs a list too", async () => {
  expect(await linesFound(rule, child(model("Gear")))).toEqual([`"${widgetPath}/settings/default": {`]);
});

test("a report that only looks like a resource needs none", async () => {
  expect(await linesFound(rule, child(report))).toEqual([]);
});

test("what is looked up by region may be listed for all regions at once", async () => {
  const provider = "/subscriptions/{subscriptionId}/providers/Contoso.Widgets";
  const lookUp = operationAt(`${provider}/locations/{location}/deletedGears/{name}`, "get", model("Gear"));
  expect(await linesFound(rule, lookUp)).toHaveLength(1);
  expect(await linesFound(rule, lookUp, operationAt(`${provider}/deletedGears`, "get", model("GearList")))).toEqual([]);
});
