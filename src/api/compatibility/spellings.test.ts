import { expect, test } from "vitest";
import { breaksOf, diffSpecs, json, object, posting } from "../../../test/support/compatibility.ts";

const string = { type: "string" };
const list = { type: "array", items: string };
const urlEncoded = "application/x-www-form-urlencoded";
const taking = (...parameters: object[]) => ({ parameters });
const query = (name: string, schema: object = string, rest: object = {}) => ({ name, in: "query", schema, ...rest });
const header = (name: string) => ({ name, in: "header", required: true, schema: string });
const giving = (ETag: object) => ({ responses: { 200: { headers: { ETag } } } });
const form = (tags?: object) => ({
  requestBody: { content: { [urlEncoded]: { schema: object({ tags: list }), encoding: { tags } } } },
});
const calling = (name: string, item: object) => ({ callbacks: { [name]: { "{$request.body#/url}": item } } });
const listOrNull = { anyOf: [list, { type: "null" }] };

test.each<[object, object, string[]]>([
  [taking(query("q", listOrNull)), taking(query("q", { ...list, nullable: true }, { explode: true })), []],
  [
    taking(query("q", listOrNull)),
    taking(query("q", listOrNull, { explode: false })),
    ["The query parameter `q` is now serialised as `csv`, not `multi`."],
  ],
  [taking(query("a"), query("b")), taking(query("filter", object({ a: string, b: string }))), []],
  [
    taking(query("filter", object({ a: string, b: string }))),
    taking(query("a")),
    ["The query parameter `b` was removed."],
  ],
  [form(), form({ explode: false }), ["`tags` in the request body is now serialised as `csv`, not `multi`."]],
  [giving({ schema: string }), giving({ schema: { type: "integer" } }), []],
  [
    giving({ schema: object({}) }),
    giving({ schema: object({}), explode: true }),
    ["The response header `ETag` is now serialised as `simple, exploded`, not `simple`."],
  ],
  [{ responses: { 200: json(string) } }, { responses: { default: json(string) } }, []],
  [
    { responses: { default: json(object({ a: string })) } },
    { responses: { 200: json(object({})) } },
    ["`a` in the `default` response was removed."],
  ],
  [calling("done", { post: {} }), calling("finished", { post: {} }), []],
  [calling("done", { post: {} }), calling("done", { put: {} }), ["The callback `done` is no longer sent by `POST`."]],
  [
    calling("done", { post: taking(header("Signature")) }),
    calling("done", { post: {} }),
    ["The header parameter `Signature` of the callback `done` was removed."],
  ],
])("%j becoming %j gives %j", async (before, after, expected) => {
  expect(await breaksOf(posting(before), posting(after))).toEqual(expected);
});

const securedBy = (key: object) => posting({ security: [{ key: [] }] }, { components: { securitySchemes: { key } } });
const keyIn = (name: string) => securedBy({ type: "apiKey", in: "header", name });

test("a credential is the same however it is declared", async () => {
  const asParameter = posting(taking(header("X-Key")));
  expect(await breaksOf(asParameter, keyIn("X-Key"))).toEqual([]);
  expect(await breaksOf(keyIn("X-Key"), asParameter)).toEqual([]);
  expect(await breaksOf(keyIn("Authorization"), securedBy({ type: "http", scheme: "bearer" }))).toEqual([]);
});

test("a redefined scheme is reported on the line that changed", async () => {
  const { findings } = await diffSpecs(keyIn("X-Key"), keyIn("X-Token"));
  expect(findings.map(({ excerpt }) => excerpt.trim())).toEqual(['"name": "X-Token"']);
});

const swagger = (operation: object) => ({ ...posting(operation), openapi: undefined, swagger: "2.0" });
const swaggerForm = (type: string) =>
  swagger({ consumes: [type], ...taking({ name: "tags", in: "formData", ...list }) });

test("a Swagger form keeps its media type, and its lists their delimiter through a conversion", async () => {
  expect(await breaksOf(swaggerForm(urlEncoded), swaggerForm("multipart/form-data"))).toEqual([
    `The request can no longer be \`${urlEncoded}\`.`,
  ]);
  expect(await breaksOf(swaggerForm(urlEncoded), posting(form({ explode: false })))).toEqual([]);
});

test("a header that OpenAPI 3 ignores is not lost in a conversion", async () => {
  const accept = { name: "Accept", in: "header" };
  expect(await breaksOf(swagger(taking({ ...accept, ...string })), posting(taking(accept)))).toEqual([]);
});

const exchanging = (schema: object) => posting({ requestBody: json(schema), responses: { 200: json(schema) } });
const [integer, whole] = [{ type: "integer" }, { type: "number", multipleOf: 1 }];
const tuple = (items: object[], rest: object = {}) => ({ type: "array", items, ...rest });

test.each<[object, object, string[]]>([
  [integer, whole, []],
  [whole, integer, []],
  [{ ...integer, exclusiveMinimum: 0 }, { ...whole, exclusiveMinimum: 0 }, []],
  [integer, { ...whole, multipleOf: 0.5 }, ["The `200` response changed type from `integer` to `number`."]],
  [
    tuple([string, integer]),
    tuple([string, { ...integer, maximum: 9 }]),
    ["`(items 1)` in the request body now has the maximum `9`."],
  ],
  [tuple([string]), tuple([string, integer]), ["The request body is now limited by `items`."]],
  [
    tuple([string]),
    tuple([string], { additionalItems: false }),
    ["The request body is now limited by `additionalItems: false`."],
  ],
  [tuple([string], { additionalItems: integer }), { type: "array", prefixItems: [string], items: integer }, []],
])("the schema %j becoming %j gives %j", async (before, after, expected) => {
  expect(await breaksOf(exchanging(before), exchanging(after))).toEqual(expected);
});

test("a required parameter with a new name is one break; one of another type is two", async () => {
  const needing = (name: string, schema = string) => posting(taking(query(name, schema, { required: true })));
  expect(await breaksOf(needing("q"), needing("query"))).toEqual([
    "The query parameter `q` was replaced by the required `query`.",
  ]);
  expect(await breaksOf(needing("q"), needing("page", integer))).toHaveLength(2);
});

test("a media type dropped from a response that two statuses share is one break", async () => {
  const use = { $ref: "#/components/responses/Pet" };
  const offering = (content: object) =>
    posting({ responses: { 200: use, 201: use } }, { components: { responses: { Pet: { content } } } });
  const { content } = json(string);
  expect(await breaksOf(offering({ ...content, "text/csv": { schema: string } }), offering(content))).toEqual([
    "The `Pet` response can no longer be `text/csv`.",
  ]);
});

test("a description that comes or goes is no change, but a property or a value of that name is", async () => {
  const returning = (schema: object) => posting({ responses: { 200: { description: "OK", ...json(schema) } } });
  const [plain, described] = [object({ a: string }), object({ a: { ...string, description: "A." } })];
  const changes = async (before: object, after: object) => {
    const { findings, changelog } = await diffSpecs(returning(before), returning(after));
    return findings.length + changelog.length;
  };
  expect([await changes(plain, described), await changes(described, plain)]).toEqual([0, 0]);
  expect(await changes(object({ a: string, description: string }), plain)).toBe(1);
  expect(await changes({ ...plain, enum: [{ a: "a" }] }, { ...plain, enum: [{ a: "a", description: "A." }] })).not.toBe(
    0,
  );
});
