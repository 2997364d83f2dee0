import fc from "fast-check";
import { isList, isObject, type Json, type JsonObject } from "../../src/source/json.ts";

/**
 * Random schemas, each with an edit of itself. Left out is what docs/compatibility.md judges otherwise than a
 * validator: a property that goes, an object that is opened, a type left unsaid, `oneOf` branches that overlap.
 */
const some = (members: Record<string, fc.Arbitrary<Json>>) =>
  fc.subarray(Object.entries(members), { maxLength: 2 }).chain((chosen) => fc.record(Object.fromEntries(chosen)));

const [low, high] = [fc.nat(2), fc.integer({ min: 2, max: 4 })];
const listing = (...values: Json[]) => fc.subarray(values, { minLength: 1 });
const numeric = { minimum: low, maximum: high, exclusiveMinimum: low, exclusiveMaximum: high };

const keywordsFor = (inner: fc.Arbitrary<JsonObject>): Record<string, fc.Arbitrary<JsonObject>> => ({
  string: some({ minLength: low, maxLength: high, enum: listing("a", "bb", "ccc", null) }),
  integer: some({ ...numeric, multipleOf: fc.constantFrom(1, 2, 3), enum: listing(1, 2, 3, null) }),
  number: some({ ...numeric, multipleOf: fc.constantFrom(0.5, 1, 2) }),
  boolean: some({ const: fc.boolean(), enum: listing(true, false, null) }),
  array: some({ items: inner, minItems: low, maxItems: high, uniqueItems: fc.boolean() }),
  object: fc
    .tuple(inner, inner, fc.subarray(["a", "b"]), some({ additionalProperties: inner, minProperties: fc.nat(1) }))
    .map(([a, b, required, rest]) => ({ properties: { a, b }, required, ...rest })),
});

const typed = (type: string, keywords: fc.Arbitrary<JsonObject>) =>
  fc.tuple(fc.constantFrom<Json>(type, type, [type, "null"]), keywords).map(([type, rest]) => ({ type, ...rest }));

function formsOf(depth: number): Map<string, fc.Arbitrary<JsonObject>> {
  const inner = depth > 0 ? schemasOf(depth - 1) : fc.constant({ type: "string" });
  const entries = Object.entries(keywordsFor(inner)).filter(([type]) => depth > 0 || !/array|object/.test(type));
  return new Map(entries.map(([type, keywords]) => [type, typed(type, keywords)]));
}

function schemasOf(depth: number): fc.Arbitrary<JsonObject> {
  const forms = [...formsOf(depth)];
  const plain = fc.oneof(...forms.map(([, form]) => form));
  const flat = forms.filter(([type]) => type !== "object").map(([, form]) => form);
  const branch = fc.oneof(...flat, fc.constant({ type: "null" }));
  return fc.oneof(
    { arbitrary: plain, weight: 4 },
    fc.record({ allOf: fc.oneof(...flat.map((form) => fc.tuple(form, form))) }),
    fc.record({ anyOf: fc.array(branch, { minLength: 1, maxLength: 3 }) }),
  );
}

const leaves = schemasOf(0);
const scalarKeywords = keywordsFor(leaves);

/** One edit, here or further in. */
function editsOf(schema: JsonObject): fc.Arbitrary<JsonObject> {
  const within = (key: string, member: Json | undefined): fc.Arbitrary<Json>[] => {
    if (key === "items" || key === "additionalProperties") return isObject(member) ? [editsOf(member)] : [];
    if (!/^(properties|allOf|anyOf)$/.test(key)) return [];
    return Object.entries(member as Record<string, JsonObject>).map(([name, child]) =>
      editsOf(child).map((it) =>
        isList(member) ? member.with(Number(name), it) : { ...(member as JsonObject), [name]: it },
      ),
    );
  };
  const deeper = Object.entries(schema).flatMap(([key, member]) =>
    within(key, member).map((edits) => edits.map((it) => ({ ...schema, [key]: it }))),
  );
  const [type] = [schema.type].flat();
  const keywords = typeof type === "string" && type !== "object" ? scalarKeywords[type] : undefined;
  const here: fc.Arbitrary<JsonObject>[] = [];
  if (typeof type === "string" && keywords) {
    const { type: _, ...rest } = schema;
    here.push(typed(type, keywords), typed(type, fc.constant(rest)));
    here.push(keywords.map((more) => ({ ...schema, ...more })));
    here.push(typed(type, keywords).map((part) => ({ allOf: [schema, part] })));
  }
  if (type === "object") {
    here.push(fc.subarray(["a", "b"]).map((required) => ({ ...schema, required })));
    if (schema.additionalProperties)
      here.push(leaves.map((c) => ({ ...schema, properties: { ...(schema.properties as JsonObject), c } })));
  } else
    here.push(
      leaves,
      leaves.map((branch) => ({ anyOf: [schema, branch] })),
    );
  return fc.oneof(...here, ...deeper);
}

export const editedSchemas = schemasOf(1).chain((schema) => fc.tuple(fc.constant(schema), editsOf(schema)));
