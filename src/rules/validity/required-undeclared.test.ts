import { expect, test } from "vitest";
import { messagesOnModels } from "../../../test/support/schema-tester.ts";
import { requiredUndeclared as rule } from "./required-undeclared.ts";

const named = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const has = (name: string) => ({ properties: { [name]: { type: "string" } } });
const needsAge = { ...has("name"), required: ["age"] };

test("a name that nothing declares is reported", async () => {
  expect(await messagesOnModels(rule, { Pet: needsAge })).toEqual([
    "`age` is required, but `Pet` has no such property.",
  ]);
});

test.each([
  ["a parent", { Pet: { ...needsAge, allOf: [named("Base")] }, Base: has("age") }],
  ["a sibling in allOf", { Pet: { allOf: [has("age"), needsAge] } }],
  ["the owner of a oneOf", { Pet: { ...has("age"), oneOf: [needsAge] } }],
  ["its branches", { Pet: { ...needsAge, anyOf: [has("age")] } }],
  ["a model that extends it", { Base: needsAge, Pet: { ...has("age"), allOf: [named("Base")] } }],
  ["a broken reference", { Pet: { ...needsAge, allOf: [named("Gone")] } }],
  ["a dictionary", { Pet: { ...needsAge, additionalProperties: { type: "string" } } }],
])("it may be declared by %s", async (_, schemas) => {
  expect(await messagesOnModels(rule, schemas)).toEqual([]);
});

test.each(["rules", "properties"])("a refinement of `%s` may require what another part declares in it", async (key) => {
  const nested = (inner: object) => ({ properties: { [key]: { items: inner } } });
  const schemas = {
    Wall: nested({ properties: { policy: {} } }),
    NewWall: {
      allOf: [{ $ref: "#/components/schemas/Wall" }, nested({ properties: { a: {} }, required: ["policy", "polcy"] })],
    },
  };
  expect(await messagesOnModels(rule, schemas)).toEqual([expect.stringContaining("`polcy`")]);
});
