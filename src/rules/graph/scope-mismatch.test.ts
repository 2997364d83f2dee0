import { expect, test } from "vitest";
import { operationAt, remarksOf } from "../../../test/support/path-tester.ts";
import { scopeMismatch as rule } from "./scope-mismatch.ts";

const widget = "/subscriptions/{subscriptionId}/providers/Contoso.Widgets/widgets/{widgetName}";
const child = operationAt(`${widget}/slots/{slot}`, "put");

test("a child that leaves out its parent’s resource group is reported at its path", async () => {
  expect(await remarksOf(rule, child)).toEqual([expect.stringMatching(/slot}": .*a subscription, .*a resource group/)]);
});

test("a parent at both scopes, or at any, is no mismatch", async () => {
  for (const parent of [widget, "/{scope}/providers/Contoso.Widgets/widgets/{widgetName}"])
    expect(await remarksOf(rule, child, operationAt(parent, "get"))).toEqual([]);
});
