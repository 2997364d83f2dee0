import { expect, test } from "vitest";
import { reviewFiles, sampleWith } from "../../../test/support/rule-tester.ts";
import { catalogue } from "../../rules/catalogue.ts";
import { property } from "../../rules/sample.ts";
import { armSource, emitterConfig, sampleConfig, sampleMain, versioned } from "../../rules/typespec/sample.ts";
import { twins } from "./twins.ts";

test("twins are rules of the catalogue", () => {
  expect(catalogue.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.entries(twins).flat()));
});

test("a fault that the source and its output both show gets one comment, and one that only the source shows is kept", async () => {
  const after = {
    ...sampleWith({ at: property("Extra", "manualUrl"), value: { type: "string" } }),
    [sampleConfig]: emitterConfig,
    [sampleMain]: armSource(versioned('v1: "2026-01-01"', "model Extra {\nmanualUrl: string;\nphotoUrl: string;\n}")),
  };
  const rules = catalogue.filter(({ id }) => ["TSP-SCALAR-TYPE", "SCHEMA-FORMAT-DETECT"].includes(id));
  expect((await reviewFiles({ after, rules })).findings.map(({ rule, excerpt }) => [rule, excerpt])).toEqual([
    ["SCHEMA-FORMAT-DETECT", "manualUrl: string;"],
    ["TSP-SCALAR-TYPE", "photoUrl: string;"],
  ]);
});

test("of two findings on one fault, a graver one on the source is the one kept", async () => {
  const body = { name: "body", in: "body", schema: { type: "object" } };
  const post = { operationId: "Gears_Spin", parameters: [body], responses: {} };
  const after = {
    ...sampleWith({ at: ["paths", "/providers/Contoso.Widgets/spin"], value: { post } }),
    [sampleConfig]: emitterConfig,
    [sampleMain]: armSource(
      versioned('v1: "2026-01-01"', "interface Gears { spin is ArmResourceActionSync<Gear, {}, void> }"),
    ),
  };
  const found = async (...ids: string[]) =>
    (await reviewFiles({ after, rules: catalogue.filter(({ id }) => ids.includes(id)) })).findings.map(
      ({ rule }) => rule,
    );
  expect([await found("PLCY005"), await found("PLCY005", "TSP-ACTION-VOID")]).toEqual([
    ["PLCY005"],
    ["TSP-ACTION-VOID"],
  ]);
});
