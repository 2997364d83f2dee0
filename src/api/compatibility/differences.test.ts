import fc from "fast-check";
import { dump } from "js-yaml";
import { expect, test } from "vitest";
import { breaksOf, diffSpecs, json, object, openApi, ref } from "../../../test/support/compatibility.ts";
import { isList, isObject, type Json, type JsonObject } from "../../source/json.ts";

const names = ["A", "B", "C"];
const keys = fc.constantFrom("id", "name", "type", "properties", "$size", "é/~");

const { model } = fc.letrec<{ schema: object; model: object }>((tie) => ({
  schema: fc.oneof(
    { maxDepth: 2 },
    fc.record(
      { type: fc.constant("string"), maxLength: fc.nat(9), readOnly: fc.boolean() },
      { requiredKeys: ["type"] },
    ),
    fc.record({ type: fc.constant("integer"), minimum: fc.nat(9), nullable: fc.boolean() }, { requiredKeys: ["type"] }),
    fc.subarray(["a", "b", "c"], { minLength: 1 }).map((values) => ({ type: "string", enum: values })),
    fc.constantFrom(...names).map(ref),
    fc.record({ type: fc.constant("array"), items: tie("schema") }),
    fc.record({ oneOf: fc.array(tie("schema"), { minLength: 1, maxLength: 3 }) }),
    tie("model"),
  ),
  model: fc
    .tuple(fc.dictionary(keys, tie("schema"), { minKeys: 1, maxKeys: 3, noNullPrototype: true }), fc.nat(2))
    .map(([properties, required]) => object(properties, ...Object.keys(properties).slice(0, required))),
}));

const specs = fc.tuple(model, model, model).map(([A, B, C]) => {
  const parameters = [
    { name: "petId", in: "path", required: true, schema: { type: "string" } },
    { name: "limit", in: "query", schema: { type: "integer" } },
  ];
  const put = { parameters, requestBody: json(ref("A")), responses: { 200: json(ref("A")), 400: json(ref("B")) } };
  return openApi({ "/pets/{petId}": { put } }, { components: { schemas: { A, B, C } } }) as JsonObject;
});

/** Rebuilds a value from the leaves up. */
function rewritten(value: Json, rewrite: (value: Json) => Json): Json {
  if (isList(value)) return rewrite(value.map((item) => rewritten(item, rewrite)));
  if (!isObject(value)) return value;
  return rewrite(Object.fromEntries(Object.entries(value).map(([key, member]) => [key, rewritten(member, rewrite)])));
}

const modelsOf = (spec: Json) => (spec as { components: { schemas: Record<string, JsonObject> } }).components.schemas;

const reordered = (spec: Json) =>
  rewritten(spec, (value) =>
    isList(value) ? value.toReversed() : Object.fromEntries(Object.entries(value ?? {}).reverse()),
  );

const inlined = (spec: Json) =>
  rewritten(spec, (value) =>
    isObject(value) && typeof value.$ref === "string"
      ? (modelsOf(spec)[value.$ref.split("/").at(-1) ?? ""] ?? value)
      : value,
  );

function withParent(spec: Json): Json {
  const { A, ...others } = modelsOf(spec);
  const [first, ...rest] = Object.entries(A?.properties ?? {});
  const Parent = { type: "object", properties: Object.fromEntries(first ? [first] : []) };
  const child = { allOf: [ref("Parent"), { ...A, properties: Object.fromEntries(rest) }] };
  return { ...(spec as JsonObject), components: { schemas: { ...others, Parent, A: child } } };
}

const renamed = (spec: Json): Json => JSON.parse(JSON.stringify(spec).replaceAll("petId", "pet_id"));

const formats = fc.constantFrom<(spec: Json) => string>(
  (spec) => JSON.stringify(spec),
  (spec) => `\uFEFF${JSON.stringify(spec, null, "\t").replaceAll("\n", "\r\n")}`,
  (spec) => dump(spec),
);
const settings = { seed: 3, numRuns: 60 };

test("a spec against itself, reordered, reformatted or as YAML, gives nothing at all", () =>
  fc.assert(
    fc.asyncProperty(specs, formats, async (spec, format) => {
      const { findings, changelog } = await diffSpecs(spec, format(reordered(spec)));
      expect([findings, changelog]).toEqual([[], []]);
    }),
    settings,
  ));

test("inlining references, moving a property into a parent and renaming a path parameter break nothing, either way", () =>
  fc.assert(
    fc.asyncProperty(
      specs,
      fc.subarray([withParent, inlined, renamed, reordered], { minLength: 1 }),
      async (spec, edits) => {
        const edited = edits.reduce<Json>((last, edit) => edit(last), spec) as JsonObject;
        expect([await breaksOf(spec, edited), await breaksOf(edited, spec)]).toEqual([[], []]);
      },
    ),
    settings,
  ));

test("none of those edits hides a property's removal", () =>
  fc.assert(
    fc.asyncProperty(specs, fc.subarray([withParent, inlined, renamed, reordered]), async (spec, edits) => {
      const { A, ...others } = modelsOf(spec);
      const larger = { ...A, properties: { ...(A?.properties as JsonObject), gone: { type: "string" } } };
      const before = { ...spec, components: { schemas: { ...others, A: larger } } };
      const after = edits.reduce<Json>((last, edit) => edit(last), spec) as JsonObject;
      expect((await breaksOf(before, after)).join()).toMatch(/gone`.* was removed/);
    }),
    settings,
  ));
