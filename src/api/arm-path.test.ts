import { expect, test } from "vitest";
import { findingsIn, plainSpec } from "../../test/support/schema-tester.ts";
import { operationHasExamples } from "../rules/documentation/operation-has-examples.ts";

test.each([
  ["/subscriptions/{id}/providers/contoso.widgets/widgets", true],
  ["/providers/Contoso.Widgets/operations", true],
  ["/{scope}/providers/Contoso.Widgets/widgets", true],
  ["/api/v1/subscriptions/{id}/providers/Contoso.Widgets/widgets", false],
  ["/auth/providers/google.com/callback", false],
  ["/providers/microsoft.com/callback", false],
])("ARM's rules apply to a spec with the path %s: %s", async (path, isArm) => {
  const paths = { [path]: { get: { operationId: "Widgets_List", responses: { 200: { description: "" } } } } };
  expect(await findingsIn(operationHasExamples, plainSpec({ paths }))).toHaveLength(Number(isArm));
});
