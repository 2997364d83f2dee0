import { Ajv2020 } from "ajv/dist/2020.js";
import { isObject, type Json, type JsonObject } from "../../src/source/json.ts";

const ajv = new Ajv2020({ strict: false, meta: false, validateSchema: false, code: { optimize: false } });

/** Some on each side of every bound that `editedSchemas` can state, and enough of each for a list of unique items. */
const scalars: Json[] = [
  ...[null, true, false, "", "a", "bb", "ccc"],
  ...[1, 2, 3, 4, 5].flatMap((length) => [..."vwxyz"].map((letter) => letter.repeat(length))),
  ...Array.from({ length: 65 }, (_, index) => index / 8 - 2),
  ...[-30, -24, -18, -12, -9, -6, -4, -3, 7, 8, 9, 12, 18, 24, 30],
];

const partsOf = (schema: JsonObject): JsonObject[] => [
  schema,
  ...[schema.allOf, schema.anyOf].flat().filter(isObject).flatMap(partsOf),
];

function arraysFor(parts: JsonObject[]): Json[] {
  const tests = parts.flatMap(({ items }) => (isObject(items) ? [ajv.compile(items)] : []));
  const all = [...scalars, [], {}];
  const classes = [all, ...tests.flatMap((a) => tests.map((b) => all.filter((it) => a(it) && b(it))))];
  return classes.flatMap((items) =>
    items.flatMap((item) => {
      const distinct = [item, ...items.filter((it) => it !== item)];
      return [0, 1, 2, 3, 4, 5].flatMap((size) => [distinct.slice(0, size), Array(size).fill(item)]);
    }),
  );
}

function objectsFor(parts: JsonObject[]): Json[] {
  return parts.flatMap(({ properties }) => {
    if (!isObject(properties)) return [];
    const [a, b] = ["a", "b"].map((key) => scalars.find(ajv.compile<Json>(properties[key] as JsonObject)));
    return [{}, { a }, { b }, { a, b }].flatMap((base) =>
      [base, ...[..."abcd"].flatMap((key) => [...scalars, [], {}].map((it) => ({ ...base, [key]: it })))].map(
        (it): Json => JSON.parse(JSON.stringify(it)),
      ),
    );
  });
}

/** By ajv: a value that only `before` allows, which breaks a request, and one that only `after` does, a response. */
export function witnessesOf(before: JsonObject, after: JsonObject) {
  const parts = [before, after].flatMap(partsOf);
  const hasArrays = parts.some(({ type }) => [type].flat().includes("array"));
  const values = [...scalars, ...(hasArrays ? arraysFor(parts) : []), ...objectsFor(parts)];
  const [was, now] = [ajv.compile(before), ajv.compile(after)];
  return { request: values.find((it) => was(it) && !now(it)), response: values.find((it) => now(it) && !was(it)) };
}

/** Whether some value besides null meets it, and each schema within it. */
export function isSensible(schema: JsonObject): boolean {
  const inner = [schema.items, schema.additionalProperties, ...Object.values(schema.properties ?? {})];
  if (![...inner, schema.allOf, schema.anyOf].flat().filter(isObject).every(isSensible)) return false;
  const parts = partsOf(schema);
  const fits = ajv.compile(schema);
  const meets = (values: Json[]) => values.some((it) => it !== null && fits(it));
  return schema.type === "null" || meets(scalars) || meets(objectsFor(parts)) || meets(arraysFor(parts));
}
