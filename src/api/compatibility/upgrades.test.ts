import { expect, test } from "vitest";
import { breaksOf, json, object, posting, ref } from "../../../test/support/compatibility.ts";

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const [file, bytes] = [
  { ...string, format: "binary" },
  { ...string, format: "byte" },
];
const map = { type: "object", additionalProperties: string };
const name = { ...string, pattern: "^[a-z]{3,24}$" };
const percent = { ...integer, minimum: 0, maximum: 100 };
const exchanging = (schema: object) => posting({ requestBody: json(schema), responses: { 200: json(schema) } });

test.each<[object, object]>([
  [file, {}],
  [file, { contentMediaType: "image/png" }],
  [file, { ...string, contentMediaType: "application/pdf" }],
  [{}, { contentMediaType: "image/png" }],
  [bytes, { ...string, contentEncoding: "base64", contentMediaType: "application/octet-stream" }],
  [bytes, { ...string, format: "base64" }],
  [{}, { type: ["string", "number", "boolean", "object", "array", "null"] }],
  [{}, { anyOf: [string, { type: "number" }, { type: "boolean" }, { type: "array", items: {} }, { type: "object" }] }],
  [map, { type: "object", unevaluatedProperties: string }],
  [map, { type: "object", patternProperties: { "^(.*)$": string } }],
  [map, { ...map, propertyNames: string }],
  [
    { ...map, additionalProperties: false },
    { type: "object", unevaluatedProperties: { not: {} } },
  ],
  [{ type: "object" }, { ...map, additionalProperties: { externalDocs: { url: "https://example.com" } } }],
  [name, { ...name, minLength: 3, maxLength: 24 }],
  [percent, { ...percent, format: "int32" }],
])("%j and %j are the same, either way", async (one, other) => {
  const [a, b] = [exchanging(one), exchanging(other)];
  expect([await breaksOf(a, b), await breaksOf(b, a)]).toEqual([[], []]);
});

test.each<[object, object, string]>([
  [file, bytes, "The request body changed the format from `binary` to `byte`."],
  [{}, { type: ["string", "number"] }, "The request body changed type from any to `string or number`."],
  [
    map,
    { type: "object", unevaluatedProperties: integer },
    "`*` in the request body changed type from `string` to `integer`.",
  ],
  [map, { ...map, propertyNames: name }, "The request body is now limited by `propertyNames`."],
  [name, { ...name, maxLength: 23 }, "The request body now has the maxLength `23`."],
  [
    { ...percent, maximum: 200 },
    { ...percent, maximum: 200, format: "int8" },
    "The request body now has the format `int8`.",
  ],
  [
    object({ a: string, b: string }),
    { ...object({ a: string, b: string }), anyOf: [{ required: ["a"] }, { required: ["b"] }] },
    "`a` in the request body became required, unless another branch of `anyOf` is met.",
  ],
])("%j becoming %j is a break", async (before, after, message) => {
  const sending = (schema: object) => posting({ requestBody: json(schema) });
  expect(await breaksOf(sending(before), sending(after))).toEqual([message]);
});

test("a query parameter loses nothing with null, which it could not carry", async () => {
  const taking = (schema: object) => posting({ parameters: [{ name: "q", in: "query", schema }] });
  expect(await breaksOf(taking({ anyOf: [string, { type: "null" }] }), taking(string))).toEqual([]);
});

test("renaming a branch is a break only if its name could be the discriminator's value", async () => {
  const api = (model: string, kind: object) =>
    posting(
      { requestBody: json({ oneOf: [ref(model), ref("Dog")], discriminator: { propertyName: "kind" } }) },
      {
        components: { schemas: { [model]: object({ kind, purrs: string }), Dog: object({ kind: { const: "dog" } }) } },
      },
    );
  const listed = { enum: ["cat", "kitten"] };
  expect(await breaksOf(api("Cat", listed), api("Feline", listed))).toEqual([]);
  expect(await breaksOf(api("Cat", string), api("Feline", string))).toHaveLength(1);
});

test("two breaks of one element read as two sentences, whatever its name is made of", async () => {
  const returning = (schema: object) => posting({ responses: { 200: json(schema) } });
  expect(await breaksOf(returning({ ...string, format: "date", maxLength: 10 }), returning(string))).toEqual([
    "The `200` response no longer has the format `date`. It no longer has the maxLength `10`.",
  ]);
});
