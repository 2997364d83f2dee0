import { expect, test } from "vitest";
import { linesFound, reviewFiles, sampleWith } from "../../../test/support/rule-tester.ts";
import { definition, model, property, sampleVersion } from "../sample.ts";
import { unusedDefinition as rule } from "./unused-definition.ts";

const sprocket = { at: definition("Sprocket"), value: { type: "object" } };

test("a model that nothing refers to is reported", async () => {
  expect(await linesFound(rule, sprocket)).toEqual(['"Sprocket": {']);
});

test("a use in another file of the version counts, and so does being a variant", async () => {
  const value = { swagger: "2.0", info: {}, definitions: { Other: { $ref: "widgets.json#/definitions/Sprocket" } } };
  expect(await linesFound(rule, sprocket, { file: `${sampleVersion}/other.json`, value })).toEqual([]);
  const variant = { at: definition("Sprocket"), value: { allOf: [model("Gear")] } };
  expect(await linesFound(rule, variant, { at: definition("Gear", "discriminator"), value: "name" })).toEqual([]);
});

test("a model that loses its last reference is a new finding", async () => {
  const before = sampleWith(sprocket, { at: property("GearProperties", "sprocket"), value: model("Sprocket") });
  const { findings } = await reviewFiles({ before, after: sampleWith(sprocket), rules: [rule] });
  expect(findings).toMatchObject([{ classification: "new", pointer: "/definitions/Sprocket" }]);
});

test("a model that loses its last use is a new finding", async () => {
  const before = sampleWith(sprocket, { at: property("Gear", "sprocket"), value: model("Sprocket") });
  const { findings } = await reviewFiles({ before, after: sampleWith(sprocket), rules: [rule] });
  expect(findings.map(({ classification }) => classification)).toEqual(["new"]);
});
