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
