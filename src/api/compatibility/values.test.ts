import { expect, test } from "vitest";
import { breaksOf, diffSpecs, json, object, posting, ref } from "../../../test/support/compatibility.ts";

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const [orNull, flagged] = [{ type: ["string", "null"] }, { ...string, nullable: true }];
const all = (...allOf: object[]) => ({ allOf });
const any = (...anyOf: object[]) => ({ anyOf });
const map = (values: unknown, properties = {}) => ({ ...object(properties), additionalProperties: values });
const matching = (pattern: string, properties = {}) => ({
  ...object(properties),
  patternProperties: { [pattern]: string },
});
const set = { type: "array", uniqueItems: true, items: { enum: ["a", "b"] } };
const models = { Name: string, Maybe: flagged, Labels: map(string), Cat: object({ purrs: string }, "purrs") };
const [request, response, both] = [["request"], ["response"], ["request", "response"]];

const usedIn = (direction: string, schema: unknown, schemas: object = models) =>
  posting(direction === "request" ? { requestBody: json(schema) } : { responses: { 200: json(schema) } }, {
    components: { schemas },
  });

test.each<[string, object, object, string[]]>([
  ["null refused by a later part", all(orNull, orNull), all(orNull, string), request],
  ["null refused by a new part", orNull, all(orNull, string), request],
  ["null no longer refused by a part", all(orNull, string), all(orNull, orNull), response],
  ["null named where a part refuses it", all(string, string), all(orNull, string), []],
  ["nullable dropped from a later part", all(flagged, flagged), all(flagged, string), request],
  ["a nullable model given a type", ref("Maybe"), { ...string, ...all(ref("Maybe")) }, request],
  ["a nullable model given a bound", ref("Maybe"), all(ref("Maybe"), { minLength: 0 }), []],
  [
    "null refused beside the branches",
    any(string, { type: "null" }),
    { ...string, ...any(string, { type: "null" }) },
    request,
  ],
  ["null dropped from an enum", { ...orNull, enum: ["a", null] }, { ...orNull, enum: ["a"] }, request],
  ["a null type that the enum never let in", { ...orNull, enum: ["a"] }, { ...string, enum: ["a"] }, []],
  ["nullable beside an enum, upgraded", { ...flagged, enum: ["a"] }, { ...orNull, enum: ["a"] }, []],
  ["nullable beside an enum, put right", { ...flagged, enum: ["a"] }, { ...orNull, enum: ["a", null] }, []],
  ["nullable around a model, upgraded", { ...flagged, ...all(ref("Name")) }, { ...orNull, ...all(ref("Name")) }, []],
  ["nullable around a model, dropped", { ...flagged, ...all(ref("Name")) }, ref("Name"), request],
  ["nullable moved into a child", object({ purrs: flagged }, "purrs"), all(ref("Cat"), object({ purrs: flagged })), []],
  ["nullable refused by a child", object({ a: flagged }), all(object({ a: flagged }), object({ a: string })), request],
  ["nullable as a part of its own", ref("Name"), all(ref("Name"), { nullable: true }), response],

  ["a property of another type than the map's", map(string), map(string, { size: integer }), both],
  ["a property of the map's type", map(string), map(string, { name: string }), []],
  ["a property stricter than the map", map(string), map(string, { name: { ...string, maxLength: 3 } }), request],
  ["a property laxer than the map", map(integer), map(integer, { size: { type: "number" } }), response],
  ["a read-only property in a map", map(string), map(string, { size: { ...integer, readOnly: true } }), response],
  ["a property in an inherited map", ref("Labels"), all(ref("Labels"), object({ cat: ref("Cat") })), both],
  ["a property in a free map", map(true), map(true, { size: integer }), []],
  ["a property in a closed object", map(false), map(false, { size: integer }), []],
  ["a property that a pattern covered", matching("^x-"), matching("^x-", { "x-size": integer }), both],
  ["a property that no pattern covered", matching("^x-"), matching("^x-", { size: integer }), []],
  ["a property beside a pattern that cannot run", matching("[x"), matching("[x", { size: integer }), []],
  [
    "a property that was unevaluated",
    { ...object({}), unevaluatedProperties: string },
    { ...object({ size: integer }), unevaluatedProperties: string },
    both,
  ],

  ["a range split over branches", integer, any({ ...integer, maximum: 0 }, { ...integer, minimum: 1 }), []],
  ["a range split with a gap", integer, any({ ...integer, maximum: 0 }, { ...integer, minimum: 2 }), request],
  ["a constant beside a range", { ...integer, minimum: 0 }, any({ const: 0 }, { ...integer, exclusiveMinimum: 0 }), []],
  [
    "a constant outside a range",
    { ...integer, multipleOf: 2 },
    any({ const: 1 }, { ...integer, multipleOf: 2 }),
    response,
  ],
  [
    "a bound moved between two steps",
    { ...integer, multipleOf: 5, minimum: 1 },
    { ...integer, multipleOf: 5, minimum: 5 },
    [],
  ],
  ["a value that was too long anyway", { enum: ["a", "abc"], maxLength: 2 }, { enum: ["a"], maxLength: 2 }, []],
  ["a size that a set cannot pass", set, { ...set, maxItems: 2 }, []],
  ["a size that a set can pass", set, { ...set, maxItems: 1 }, request],
  [
    "unique in a later part",
    { type: "array" },
    all({ type: "array", uniqueItems: false }, { uniqueItems: true }),
    request,
  ],
])("%s breaks only the directions that it should", async (_, before, after, directions) => {
  const broken: string[] = [];
  for (const direction of both)
    if ((await breaksOf(usedIn(direction, before), usedIn(direction, after))).length > 0) broken.push(direction);
  expect(broken).toEqual(directions);
});

test("null that a parent now refuses is that parent's change, on its line", async () => {
  const api = (Base: object) => usedIn("request", all(orNull, ref("Base")), { Base });
  expect((await diffSpecs(api(orNull), api(string))).findings).toMatchObject([
    {
      rule: "BREAKING-TYPE-CHANGED",
      message: "`Base` can no longer be null.",
      excerpt: expect.stringContaining('"string"'),
    },
  ]);
});

test("a property that conflicts with its map is one finding, on the property", async () => {
  const api = (Labels: object) => usedIn("request", ref("Labels"), { Labels });
  expect((await diffSpecs(api(map(string)), api(map(string, { size: integer })))).findings).toMatchObject([
    {
      rule: "BREAKING-TYPE-CHANGED",
      message: "`Labels.size` is new, and does not match what `additionalProperties` allowed under its name.",
      excerpt: expect.stringContaining('"size"'),
    },
  ]);
  expect(await breaksOf(api(map(string)), api(map(integer, { size: integer })))).toEqual([
    "`Labels.*` changed type from `string` to `integer`.",
  ]);
});

test("in ARM a map of bare objects takes any value", async () => {
  const api = (properties: object) => usedIn("request", map({ type: "object" }, properties));
  expect(await breaksOf(api({}), api({ size: integer }), { profile: "arm" })).toEqual([]);
  expect(await breaksOf(api({}), api({ size: integer }))).toHaveLength(1);
});

test("a pattern that backtracks is given up on once, however many new properties it is asked about", async () => {
  const names = Array.from({ length: 600 }, (_, index) => [`${"a".repeat(60)}${index}`, integer]);
  const api = (properties: object) => usedIn("request", matching("^(a+)+$", properties));
  expect(await breaksOf(api({}), api(Object.fromEntries(names)))).toEqual([]);
});
