import { expect, test } from "vitest";
import { command } from "../support/pipeline.ts";
import { lineUnder, openScene, statusOn } from "../support/scene.ts";

const text = { type: "string" };
const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const object = (properties: object, rest = {}) => ({ type: "object", properties, ...rest });
const named = object({ name: text });

/** Two operations, each of which takes a Pet and returns one. */
function specOf(schemas: object) {
  const content = { "application/json": { schema: ref("Pet") } };
  const pathOf = (operationId: string) => ({
    post: { operationId, requestBody: { content }, responses: { 200: { description: "The pet", content } } },
  });
  const paths = { "/pets": pathOf("addPet"), "/adoptions": pathOf("adoptPet") };
  return { "pets.json": { openapi: "3.0.3", info: { title: "Pets", version: "1" }, paths, components: { schemas } } };
}

test.each([
  [
    "a property that moves within allOf",
    { Pet: { allOf: [ref("Base"), object({ name: text, age: text })] }, Base: object({ id: text }) },
    { Pet: { allOf: [ref("Base"), object({ age: text })] }, Base: object({ id: text, name: text }) },
    [],
  ],
  [
    "an inherited property that becomes required",
    { Pet: { allOf: [ref("Base")] }, Base: named },
    { Pet: { allOf: [ref("Base")], required: ["name"] }, Base: named },
    [/"name"|"required"/],
  ],
  [
    "a new required property that is readOnly",
    { Pet: named },
    { Pet: object({ name: text, id: { ...text, readOnly: true } }, { required: ["id"] }) },
    [],
  ],
  ["a schema that is wrapped in oneOf", { Pet: named }, { Pet: { oneOf: [named] } }, []],
  [
    "a break inside oneOf, on its own line",
    { Pet: { oneOf: [ref("Cat"), text] }, Cat: named },
    { Pet: { oneOf: [ref("Cat"), text] }, Cat: object({ name: { type: "integer" } }) },
    [/"integer"/],
  ],
  [
    "a break in a parent of a schema that refers to itself, on the parent's line",
    { Pet: { allOf: [ref("Base"), object({ mother: ref("Pet") })] }, Base: named },
    { Pet: { allOf: [ref("Base"), object({ mother: ref("Pet") })] }, Base: object({ name: { type: "integer" } }) },
    [/"integer"/],
  ],
])("what is posted for %s", async (_name, before, after, lines) => {
  const scene = await openScene(specOf(before), { files: specOf(after) });
  await command(scene);
  const blocking = scene.pull.threads.filter(({ comments }) => comments[0]?.body.includes("severity: blocking"));
  expect(blocking.map(lineUnder)).toEqual(lines.map((line) => expect.stringMatching(line)));
  expect(statusOn(scene.pull)).toBe(lines.length > 0 ? "failure" : "success");
});
