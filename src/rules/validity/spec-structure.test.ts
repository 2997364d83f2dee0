import { Validator } from "@seriousme/openapi-schema-validator";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asJson, edited, findingsOf, linesFound } from "../../../test/support/rule-tester.ts";
import { findingsIn, plainSpec } from "../../../test/support/schema-tester.ts";
import { definition, widget } from "../sample.ts";
import { specStructure as rule } from "./spec-structure.ts";

const messages = async (files: Record<string, string>) => (await findingsIn(rule, files)).map(({ message }) => message);
const withGet = (get: object, version?: string) =>
  plainSpec({ paths: { "/pets": { get: { responses: { 200: { description: "Pets." } }, ...get } } } }, version);

describe.each(["3.0.3", "3.1.0", "3.2.0"])("OpenAPI %s", (version) => {
  const schema = { type: "string" };
  test.each([
    [{ parameters: [{ name: "a", in: "qury", schema }] }, /`in` must be .*`query`/],
    [{ parameters: [{ name: "a", in: "path", required: false, schema }] }, /`required` must be `true`/],
    [{ parameters: [{ name: "a", in: "query" }] }, /item 1 of `parameters` needs `schema` or `content`/],
    [{ parameters: [{ name: "a", in: "query", schema: { type: "strng" } }] }, /`type` must be .*`string`/],
    [{ parameters: [{ name: "a", in: "query", schema: { required: true } }] }, /`required` must be a list/],
    [{ responses: { 200: { descripton: "Pets." } } }, /did you mean `description`/],
    [{ summary: null }, /`summary` is empty, but must be a string/],
  ])("%j is one finding", async (get, message) => {
    expect(await messages(withGet(get, version))).toEqual([expect.stringMatching(message)]);
  });
});

test("a Swagger parameter is judged as the kind that its `in` names", async () => {
  const at = widget("put", "parameters", "4");
  const found = await findingsOf(rule, { at, value: { name: "body", in: "body" } });
  expect(found.map(({ message }) => message)).toEqual(["In OpenAPI 2.0, item 5 of `parameters` needs `schema`."]);
  expect(await linesFound(rule, { at, value: { name: "a", in: "cookie", type: "string" } })).toEqual([
    '"in": "cookie",',
  ]);
});

const head = "openapi: 3.0.3\ninfo:\n  title: Pets\n  version: 1.0\n";

test("YAML may leave status codes, dates and versions unquoted, and merge keys", async () => {
  const paths = `x-ok: &ok {description: 2026-01-01}\npaths:\n  /pets:\n    get:\n      responses:\n        200:\n          <<: *ok\n`;
  expect(await messages({ "openapi.yaml": head + paths })).toEqual([]);
});

test("a fragment is checked as what it stands for, on its own line, however it loops", async () => {
  const found = await findingsIn(rule, {
    "openapi.yaml": `${head}paths:\n  $ref: paths.yaml\n`,
    "paths.yaml":
      "/pets:\n  get:\n    responses:\n      200:\n        description: Pets.\n        content:\n          application/json:\n            schema:\n              $ref: pet.yaml\n",
    "pet.yaml": "type: object\nproperties:\n  mother:\n    $ref: pet.yaml\n  age:\n    type: int\n",
  });
  expect(found.map(({ file, line }) => `${file}:${line}`)).toEqual(["pet.yaml:6"]);
});

test("models in another dialect of JSON Schema are not held to this one", async () => {
  const components = { schemas: { Age: { minimum: 0, exclusiveMinimum: true } } };
  const jsonSchemaDialect = "http://json-schema.org/draft-04/schema#";
  expect(await messages(plainSpec({ components }, "3.1.0"))).toHaveLength(1);
  expect(await messages(plainSpec({ components, jsonSchemaDialect }, "3.1.0"))).toEqual([]);
});

test("an empty `required` is only a warning", async () => {
  const found = await findingsOf(rule, { at: definition("WidgetList", "required"), value: [] });
  expect(found.map(({ severity }) => severity)).toEqual(["warning"]);
});

const pathsIn = (value: unknown): string[][] =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, member]) => [[key], ...pathsIn(member).map((rest) => [key, ...rest])])
    : [];

test.each(["2.0", "3.0.3", "3.1.0"])("ajv agrees on which damaged %s specs are valid", async (version) => {
  const isSwagger = version === "2.0";
  // Since 3.1 the official schema does not look inside models, and we do.
  const schema = version === "3.1.0" ? true : { type: "array", minItems: 1, items: { type: "string", enum: ["a"] } };
  const typed = isSwagger ? { type: "string" } : { schema };
  const parameters = [
    { name: "id", in: "path", required: true, ...typed },
    { name: "q", in: "query", ...typed },
  ];
  const ok = { description: "A pet.", ...(isSwagger ? { schema } : { content: { "text/plain": { schema } } }) };
  const schemes = { key: { type: "apiKey", name: "key", in: "header" } };
  const original = {
    "openapi.json": asJson({
      [isSwagger ? "swagger" : "openapi"]: version,
      info: { title: "Pets", version: "1", license: { name: "MIT" } },
      paths: { "/pets/{id}": { parameters, get: { tags: ["pets"], responses: { 200: ok } } } },
      ...(isSwagger ? { securityDefinitions: schemes } : { components: { securitySchemes: schemes } }),
    }),
  };
  const places = pathsIn(JSON.parse(original["openapi.json"])).filter(
    ([first]) => !/swagger|openapi/.test(first ?? ""),
  );
  const validator = new Validator();
  const damage = fc.record({
    at: fc.constantFrom(...places),
    value: fc.constantFrom(undefined, null, -1, "query", false, [], {}),
  });
  await fc.assert(
    fc.asyncProperty(damage, async (edit) => {
      const files = edited(original, [{ file: "openapi.json", ...edit }]);
      const { valid } = await validator.validate(JSON.parse(files["openapi.json"] ?? ""));
      expect((await messages(files)).length === 0).toBe(valid);
    }),
    { seed: 6, numRuns: 80 },
  );
});
