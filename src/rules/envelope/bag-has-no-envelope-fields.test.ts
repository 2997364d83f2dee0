import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, property } from "../sample.ts";
import { bagHasNoEnvelopeFields as rule } from "./bag-has-no-envelope-fields.ts";

const field = (name: string, value: unknown) => ({ at: property("WidgetProperties", name), value });

test("a managed identity is reported", async () => {
  expect(await linesFound(rule, field("identity", { properties: { userAssignedIdentities: {} } }))).toEqual([
    '"identity": {',
  ]);
});

test("an identity of another sort is a namesake", async () => {
  expect(await linesFound(rule, field("identity", { properties: { issuer: {} } }))).toEqual([]);
});

test("a discriminator may be called kind", async () => {
  expect(
    await linesFound(rule, field("kind", { type: "string" }), {
      at: definition("WidgetProperties", "discriminator"),
      value: "kind",
    }),
  ).toEqual([]);
});
