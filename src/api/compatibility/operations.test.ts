import { expect, test } from "vitest";
import { breaksOf, diffSpecs, json, object, openApi, posting } from "../../../test/support/compatibility.ts";

const [string, integer] = [{ type: "string" }, { type: "integer" }];
const list = { type: "array", items: string };
const query = (rest: object = {}) => ({ parameters: [{ name: "q", in: "query", schema: string, ...rest }] });
const answering = (responses: object) => ({ responses });
const sending = (...types: string[]) => ({
  requestBody: { content: Object.fromEntries(types.map((type) => [type, { schema: string }])) },
});
const hook = (schema: object) => ({ "{$request.body#/url}": { post: { requestBody: json(schema) } } });

test.each<[object, object, string[]]>([
  [query(), {}, ["The query parameter `q` was removed."]],
  [{}, query(), []],
  [{}, query({ required: true }), ["The query parameter `q` is new and required."]],
  [query(), query({ required: true }), ["The query parameter `q` became required."]],
  [query({ required: true }), query(), []],
  [query(), query({ in: "header" }), ["The query parameter `q` moved to the header."]],
  [query({ in: "header" }), query({ in: "header", name: "Q" }), []],
  [query({ schema: integer }), query(), []],
  [query(), query({ schema: integer }), ["The query parameter `q` changed type from `string` to `integer`."]],
  [query(), query({ schema: list }), []],
  [query(), query({ explode: false }), []],
  [query({ schema: list }), query({ schema: list, style: "form", explode: true }), []],
  [
    query({ schema: list }),
    query({ schema: list, explode: false }),
    ["The query parameter `q` is now serialised as `csv`, not `multi`."],
  ],
  [query(), { parameters: [{ $ref: "missing.yaml" }] }, []],
  [sending("text/csv", "text/plain"), sending("text/plain"), ["The request body can no longer be `text/csv`."]],
  [sending("text/plain"), sending("text/*"), []],
  [sending("text/plain"), sending("Text/Plain; charset=utf-8"), []],
  [sending("text/plain"), {}, ["The request body was removed."]],
  [{}, sending("text/plain"), []],
  [answering({ 200: {} }), answering({ 201: {} }), ["The `200` response was removed."]],
  [answering({ 200: {} }), answering({ "2XX": {} }), []],
  [answering({ 200: {}, 404: {} }), answering({ 200: {}, 409: {} }), []],
  [answering({ 200: json(string) }), answering({ 200: {} }), ["The `200` response no longer has content."]],
  [answering({ 200: json(string) }), answering({ 200: { $ref: "missing.yaml" } }), []],
  [answering({ 200: { content: { "*/*": { schema: string } } } }), answering({ 200: json(string) }), []],
  [answering({ 200: { headers: { ETag: {} } } }), answering({ 200: {} }), ["The response header `ETag` was removed."]],
  [answering({ 200: { headers: { ETag: {} } } }), answering({ 200: { headers: { etag: {} } } }), []],
  [{ operationId: "add" }, { operationId: "create" }, []],
  [{ callbacks: { done: hook(object({})) } }, { callbacks: { done: hook(object({ a: string }, "a")) } }, []],
  [
    { callbacks: { done: hook(object({ a: string }, "a")) } },
    { callbacks: { done: hook(object({ a: string })) } },
    ["`a` in the callback `done` is no longer required."],
  ],
])("%j becoming %j gives %j", async (before, after, expected) => {
  expect(await breaksOf(posting(before), posting(after))).toEqual(expected);
});

const key = (name: string) => ({ type: "apiKey", in: "header", name });
const secured = (security: object[], securitySchemes: object = { key: key("X-Key"), oauth: { type: "oauth2" } }) =>
  posting({}, { security, components: { securitySchemes } });

test.each<[string, object, object, string[]]>([
  ["newly needed", secured([]), secured([{ key: [] }]), ["A call without credentials is no longer allowed."]],
  ["no longer needed", secured([{ key: [] }]), secured([]), []],
  ["given an alternative", secured([{ key: [] }]), secured([{ oauth: [] }, { key: [] }]), []],
  ["renamed", secured([{ key: [] }]), secured([{ token: [] }], { token: key("x-key") }), []],
  [
    "given a further scope",
    secured([{ oauth: ["a"] }]),
    secured([{ oauth: ["a", "b"] }]),
    ["A call with `oauth a` is no longer allowed."],
  ],
  [
    "redefined",
    secured([{ key: [] }]),
    secured([{ key: [] }], { key: key("X-Token") }),
    ["A call with `key`, as that was defined, is no longer allowed."],
  ],
])("security that is %s is judged by the credentials that clients hold", async (_, before, after, expected) => {
  expect(await breaksOf(before, after)).toEqual(expected);
});

const get = (operationId: string, rest: object = {}) => ({ get: { operationId, responses: {}, ...rest } });

test("a path that goes with those below it is one finding, on the path that took its place", async () => {
  const kept = { "/ants": get("ants"), "/zebras": get("zebras") };
  const before = openApi({
    "/ants": get("ants"),
    "/pets": get("list"),
    "/pets/{id}": get("read"),
    "/zebras": get("zebras"),
  });
  expect((await diffSpecs(before, openApi(kept))).findings).toMatchObject([
    { message: "Operations `list` and `read` were removed.", severity: "blocking", excerpt: '    "/zebras": {' },
  ]);
});

test("a prefix that changes is one finding, and one that moves into the server's URL is none", async () => {
  const under = (prefix: string, rest?: object) =>
    openApi({ [`${prefix}/a`]: get("a"), [`${prefix}/b`]: get("b") }, rest);
  expect(await breaksOf(under("/v1"), under("/v2"))).toEqual([
    "The path `/v1/a` became `/v2/a`, and 1 more changed in the same way.",
  ]);
  expect(await breaksOf(under("/v1"), under("", { servers: [{ url: "https://example.com/v1" }] }))).toEqual([]);
});

test("a fixed segment can become a parameter, and a path can go behind a dangling reference", async () => {
  expect(await breaksOf(openApi({ "/users/me": get("a") }), openApi({ "/users/{id}": get("a") }))).toEqual([]);
  expect(await breaksOf(openApi({ "/a": get("a") }), openApi({ "/a": { $ref: "missing.yaml" } }))).toEqual([]);
});

test("a break is a warning where what goes was deprecated, or in a preview", async () => {
  const severities = async (before: object, after: object) =>
    (await diffSpecs(before, after)).findings.map(({ severity }) => severity);
  const beta = { info: { title: "Pets", version: "1.0.0-beta.2" } };
  expect(await severities(openApi({ "/a": get("a", { deprecated: true }) }), openApi({}))).toEqual(["warning"]);
  expect(await severities(posting(query({ deprecated: true })), posting({}))).toEqual(["warning"]);
  expect(await severities(posting(query(), beta), posting({}, beta))).toEqual(["warning"]);
  expect(await severities(posting(query()), posting({}))).toEqual(["blocking"]);
});

test("converting Swagger to OpenAPI 3 breaks nothing", async () => {
  const swagger = {
    swagger: "2.0",
    info: { title: "Pets", version: "1" },
    basePath: "/v1",
    produces: ["application/json"],
    security: [{ login: [] }],
    securityDefinitions: { login: { type: "basic" } },
    paths: {
      "/pets": {
        post: {
          consumes: ["multipart/form-data"],
          parameters: [
            { name: "tags", in: "query", ...list, collectionFormat: "multi" },
            { name: "photo", in: "formData", type: "file", required: true },
          ],
          responses: { 200: { schema: { ...string, "x-nullable": true }, headers: { Age: integer } } },
        },
        put: {
          parameters: [{ name: "pet", in: "body", required: true, schema: object({ a: string }) }],
          responses: {},
        },
      },
    },
  };
  const form = { schema: object({ photo: { ...string, format: "binary" } }, "photo") };
  const converted = openApi(
    {
      "/pets": {
        post: {
          parameters: [{ name: "tags", in: "query", schema: list }],
          requestBody: { required: true, content: { "multipart/form-data": form } },
          responses: { 200: { ...json({ type: ["string", "null"] }), headers: { Age: { schema: integer } } } },
        },
        put: { requestBody: { required: true, ...json(object({ a: string })) }, responses: {} },
      },
    },
    {
      servers: [{ url: "/v1" }],
      security: [{ login: [] }],
      components: { securitySchemes: { login: { type: "http", scheme: "basic" } } },
    },
  );
  expect(await breaksOf(swagger, converted)).toEqual([]);
});
