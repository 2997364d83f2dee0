import { expect, test } from "vitest";
import { breaksOf, diffSpecs, json, object, openApi, posting, ref } from "../../../test/support/compatibility.ts";

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const kind = (...values: string[]) => ({ type: "string", enum: values });
const list = (items: object) => ({ type: "array", items });
const all = (...allOf: object[]) => ({ allOf });
const when = (value: string, ...required: string[]) => ({ if: object({ k: { const: value } }), else: { required } });
const mapped = (...tags: string[]) => ({
  oneOf: [ref("Cat"), ref("Dog")],
  discriminator: { propertyName: "kind", mapping: Object.fromEntries(tags.map((tag) => [tag, ref("Cat").$ref])) },
});
const models = {
  Cat: object({ purrs: string }),
  Kitten: object({ purrs: string }),
  Dog: object({ barks: string }),
  Named: object({ name: string }, "name"),
};
const [request, response, both] = [["request"], ["response"], ["request", "response"]];

/** What it is, the old schema, the new one, and the directions in which that breaks. */
const cases: [string, unknown, unknown, string[]][] = [
  ["a second parent with the same property", { allOf: [ref("Cat")] }, { allOf: [ref("Cat"), ref("Kitten")] }, request],
  ["a second parent with other properties", { allOf: [ref("Cat")] }, { allOf: [ref("Cat"), ref("Dog")] }, []],
  [
    "a type list spelled as branches",
    { ...object({ a: string }), type: ["object", "string"] },
    { oneOf: [string, object({ a: string })] },
    [],
  ],
  [
    "a list's items given to its branch",
    { type: ["array", "string"], items: integer },
    { anyOf: [string, list(integer)] },
    [],
  ],
  ["a mixed enum spelled as constants", { enum: ["a", 1] }, { oneOf: [{ const: "a" }, { const: 1 }] }, []],
  [
    "items narrowed in a later part",
    all(list(string), { items: { maxLength: 9 } }),
    all(list(string), { items: { maxLength: 3 } }),
    request,
  ],
  ["items split over parts", list(ref("Cat")), all(list({ type: "object" }), list(ref("Cat"))), []],
  [
    "a step added in a later part",
    { ...integer, multipleOf: 2 },
    all({ ...integer, multipleOf: 2 }, { multipleOf: 3 }),
    request,
  ],
  ["conditions reordered", all(when("x", "a"), when("y", "b")), all(when("y", "b"), when("x", "a")), []],
  [
    "a second condition tightened",
    all(when("x", "a"), when("y", "b")),
    all(when("x", "a"), when("y", "b", "c")),
    request,
  ],
  ["a second exclusion", all({ not: { const: "a" } }), all({ not: { const: "a" } }, { not: { const: "b" } }), request],
  [
    "an enum opened to a range that holds it",
    { ...integer, enum: [1, 2] },
    { ...integer, minimum: 1, maximum: 9 },
    response,
  ],
  ["a length that the enum keeps to", kind("ab"), { ...kind("ab"), maxLength: 2 }, []],
  ["a length that the enum exceeds", kind("a", "abc"), { ...kind("a", "abc"), maxLength: 2 }, request],
  ["a pattern that the enum keeps to", kind("a"), { ...kind("a"), pattern: "^[a-z]$" }, []],
  ["a pattern that the enum fails", kind("a", "B"), { ...kind("a", "B"), pattern: "^[a-z]$" }, request],
  [
    "the range of int32 stated",
    { ...integer, format: "int32" },
    { ...integer, format: "int32", maximum: 2 ** 31 - 1 },
    [],
  ],
  ["uint32 to uint64", { ...integer, format: "uint32" }, { ...integer, format: "uint64" }, response],
  ["an integer's bound rounded", { ...integer, minimum: 0.5 }, { ...integer, minimum: 1 }, []],
  ["both booleans listed", { type: "boolean" }, { type: "boolean", enum: [true, false] }, []],
  ["free items annotated", list({}), list({ nullable: true, "x-note": "any" }), []],
  [
    "closed by another keyword",
    { ...models.Cat, additionalProperties: false },
    { ...all(ref("Cat")), unevaluatedProperties: false },
    [],
  ],
  ["a second discriminator value dropped", mapped("cat", "kitten"), mapped("cat"), request],
  [
    "a branch narrowed that another covers",
    { anyOf: [integer, { type: "number" }] },
    { anyOf: [{ ...integer, maximum: 2 }, { type: "number" }] },
    [],
  ],
  ["free items spelled as branches", list({}), list({ anyOf: [{}, { type: "null" }] }), []],
  ["a property removed", object({ a: string, b: string }), object({ a: string }), both],
  ["a read-only property removed", object({ a: { ...string, readOnly: true } }), object({}), response],
  ["a write-only property removed", object({ a: { ...string, writeOnly: true } }), object({}), request],
  ["an optional property added", object({}), object({ a: string }), []],
  ["a required property added", object({}), object({ a: string }, "a"), request],
  ["a required read-only property added", object({}), object({ a: { ...string, readOnly: true } }, "a"), []],
  ["a property made required", object({ a: string }), object({ a: string }, "a"), request],
  ["a property made optional", object({ a: string }, "a"), object({ a: string }), response],
  ["a property made read-only", object({ a: string }), object({ a: { ...string, readOnly: true } }), request],
  ["a property made write-only", object({ a: string }), object({ a: { ...string, writeOnly: true } }), response],
  [
    "a property made create-only",
    object({ a: string }),
    object({ a: { ...string, "x-ms-mutability": ["read", "create"] } }),
    request,
  ],
  [
    "a required property made writable",
    object({ a: { ...string, readOnly: true } }, "a"),
    object({ a: string }, "a"),
    request,
  ],
  [
    "an inherited property made required",
    { allOf: [ref("Cat")] },
    { allOf: [ref("Cat")], required: ["purrs"] },
    request,
  ],
  ["a property moved into a parent", object({ name: string }, "name"), { allOf: [ref("Named")] }, []],
  ["a parent with optional properties added", { allOf: [ref("Cat")] }, { allOf: [ref("Cat"), ref("Dog")] }, []],
  ["a parent with a required property added", { allOf: [ref("Cat")] }, { allOf: [ref("Cat"), ref("Named")] }, request],
  ["a parent removed", { allOf: [ref("Cat"), ref("Dog")] }, { allOf: [ref("Cat")] }, both],
  ["a model inlined", ref("Cat"), models.Cat, []],
  ["a model renamed", ref("Cat"), ref("Kitten"), []],
  ["a property called constructor removed", object({ constructor: string }), object({}), both],
  ["an implied type stated", { properties: { a: string } }, object({ a: string }), []],
  ["a type replaced", string, integer, both],
  ["integer to number", integer, { type: "number" }, response],
  ["number to integer", { type: "number" }, integer, request],
  ["int32 to int64", { ...integer, format: "int32" }, { ...integer, format: "int64" }, response],
  ["int64 stated", integer, { ...integer, format: "int64" }, []],
  ["date to date-time", { ...string, format: "date" }, { ...string, format: "date-time" }, both],
  ["a password marked", string, { ...string, format: "password" }, []],
  ["null allowed", string, { type: ["string", "null"] }, response],
  ["null refused", { anyOf: [ref("Cat"), { type: "null" }] }, ref("Cat"), request],
  ["nullable spelled as a type", { ...string, nullable: true }, { type: ["string", "null"] }, []],
  [
    "nullable spelled as a branch",
    { allOf: [ref("Cat")], nullable: true },
    { oneOf: [{ type: "null" }, ref("Cat")] },
    [],
  ],
  ["an enum value removed", kind("a", "b"), kind("a"), request],
  ["an enum value added", kind("a"), kind("a", "b"), response],
  [
    "an open enum extended",
    { ...string, "x-extensible-enum": ["a"] },
    { ...string, "x-extensible-enum": ["a", "b"] },
    [],
  ],
  ["examples beside a free string changed", { anyOf: [string, kind("a")] }, { anyOf: [string, kind("b")] }, []],
  ["an enum spelled as constants", kind("a", "b"), { oneOf: [{ const: "b" }, { const: "a" }] }, []],
  ["a constant removed from a list", { oneOf: [{ const: "b" }, { const: "a" }] }, { oneOf: [{ const: "a" }] }, request],
  ["an enum introduced", string, kind("a"), request],
  ["an enum dropped", kind("a"), string, response],
  ["a maximum lowered", { ...integer, maximum: 9 }, { ...integer, maximum: 5 }, request],
  ["a maxLength raised", { ...string, maxLength: 5 }, { ...string, maxLength: 9 }, response],
  ["a bound made exclusive", { type: "number", minimum: 0 }, { type: "number", exclusiveMinimum: 0 }, request],
  [
    "an exclusive bound respelled",
    { type: "number", minimum: 0, exclusiveMinimum: true },
    { type: "number", exclusiveMinimum: 0 },
    [],
  ],
  ["an integer bound respelled", { ...integer, exclusiveMinimum: 0 }, { ...integer, minimum: 1 }, []],
  ["minLength 0 stated", string, { ...string, minLength: 0 }, []],
  [
    "a stricter bound in a later part",
    { allOf: [{ ...string, maxLength: 9 }] },
    { allOf: [{ ...string, maxLength: 9 }, { maxLength: 5 }] },
    request,
  ],
  ["a finer multipleOf", { type: "number", multipleOf: 0.1 }, { type: "number", multipleOf: 0.01 }, response],
  ["items made unique", { type: "array" }, { type: "array", uniqueItems: true }, request],
  ["a pattern added", string, { ...string, pattern: "^a$" }, request],
  ["a pattern widened", { ...string, pattern: "^[a-z]{1,5}$" }, { ...string, pattern: "^[a-z0-9]{1,9}$" }, []],
  ["a default changed", { ...integer, default: 1 }, { ...integer, default: 2 }, request],
  ["a default stated", integer, { ...integer, default: 2 }, []],
  ["an object closed", object({}), { ...object({}), additionalProperties: false }, request],
  ["an object opened", { ...object({}), additionalProperties: false }, object({}), []],
  [
    "additionalProperties respelled",
    { type: "object", additionalProperties: true },
    { type: "object", additionalProperties: {} },
    [],
  ],
  ["a dictionary's values retyped", { additionalProperties: string }, { additionalProperties: integer }, both],
  ["a property forbidden", object({ a: string }), object({ a: false }), request],
  ["more excluded by not", { not: kind("a") }, { not: kind("a", "b") }, request],
  ["a dependency added", object({}), { ...object({}), dependentRequired: { a: ["b"] } }, request],
  ["a wrap in oneOf", ref("Cat"), { oneOf: [ref("Cat")] }, []],
  ["a wrap in oneOf with another branch", ref("Cat"), { oneOf: [ref("Dog"), ref("Cat")] }, response],
  ["branches reordered and inlined", { oneOf: [ref("Cat"), ref("Dog")] }, { oneOf: [models.Dog, models.Cat] }, []],
  ["a branch removed", { anyOf: [ref("Cat"), ref("Dog")] }, { anyOf: [ref("Cat")] }, request],
  [
    "a break inside a branch",
    { oneOf: [string, object({ a: string, b: string })] },
    { oneOf: [object({ a: string }), string] },
    both,
  ],
  ["types spelled as branches", { type: ["string", "integer"] }, { oneOf: [integer, string] }, []],
  [
    "a common property moved out of the branches",
    { oneOf: [object({ id: string, a: string }), object({ id: string, b: string })] },
    { ...object({ id: string }), oneOf: [object({ a: string }), object({ b: string })] },
    [],
  ],
  [
    "an object split by its kind",
    object({ kind: kind("a", "b") }, "kind"),
    { oneOf: [object({ kind: kind("a") }, "kind"), object({ kind: kind("b"), size: integer }, "kind")] },
    [],
  ],
  [
    "a discriminator value changed",
    { oneOf: [ref("Cat"), ref("Dog")], discriminator: { propertyName: "kind" } },
    { oneOf: [ref("Cat"), ref("Dog")], discriminator: { propertyName: "kind", mapping: { cat: ref("Cat").$ref } } },
    both,
  ],
  ["properties moved behind a dangling reference", object({ a: string }), { allOf: [ref("Missing")] }, []],
];

const usedIn = (direction: string, schema: unknown, schemas: object = models) =>
  posting(direction === "request" ? { requestBody: json(schema) } : { responses: { 200: json(schema) } }, {
    components: { schemas },
  });

test.each(cases)("%s breaks only the directions that it should", async (_, before, after, directions) => {
  const broken: string[] = [];
  for (const direction of both)
    if ((await breaksOf(usedIn(direction, before), usedIn(direction, after))).length > 0) broken.push(direction);
  expect(broken).toEqual(directions);
});

test("a change in a recursive model that many operations reach is one finding that names them", async () => {
  const api = (properties: object) =>
    openApi(
      {
        "/a": { get: { operationId: "a", responses: { 200: json(ref("Tree")) } } },
        "/b": { get: { operationId: "b", responses: { 200: json({ type: "array", items: ref("Oak") }) } } },
        "/c": { get: { operationId: "c", responses: { 200: json(string) } } },
      },
      {
        components: { schemas: { Tree: object({ ...properties, parent: ref("Oak") }), Oak: { allOf: [ref("Tree")] } } },
      },
    );
  const { findings } = await diffSpecs(
    api({ first: string, age: integer, height: integer }),
    api({ first: string, height: integer }),
  );
  expect(findings).toMatchObject([{ message: "`Tree.age` was removed.", excerpt: expect.stringContaining("height") }]);
  expect(findings[0]?.operations?.toSorted()).toEqual(["a", "b"]);
});

test("a break in a subtype is found, though nothing refers to the subtype", async () => {
  const api = (properties: object) =>
    usedIn("response", ref("Pet"), {
      Pet: { ...object({ kind: string }), discriminator: { propertyName: "kind" } },
      Cat: { allOf: [ref("Pet"), object(properties)] },
    });
  expect(await breaksOf(api({ lives: integer }), api({}))).toEqual(["`Cat.lives` was removed."]);
});

test("a `$ref` that leads to another model is reported on the `$ref`, not on the model that did not change", async () => {
  const api = (name: string) => usedIn("response", object({ pet: ref(name) }));
  expect((await diffSpecs(api("Cat"), api("Dog"))).findings).toMatchObject([
    { message: "`Cat.purrs` (now in `Dog`) was removed.", excerpt: expect.stringContaining("schemas/Dog") },
  ]);
});

test("one property that breaks in several ways is one finding, which survives switching off its first rule", async () => {
  const [before, after] = [object({ a: { ...kind("x", "y"), default: "y" } }), object({ a: kind("x") }, "a")].map(
    (Pet) => usedIn("request", ref("Pet"), { Pet }),
  ) as [object, object];
  expect(await breaksOf(before, after)).toEqual([
    "`Pet.a` became required. It lost the value `y`. It no longer has the default `y`.",
  ]);
  expect(await breaksOf(before, after, { rules: { "BREAKING-REQUIRED-CHANGED": "off" } })).toEqual([
    "`Pet.a` lost the value `y`. It no longer has the default `y`.",
  ]);
});
