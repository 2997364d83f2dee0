import { expect, test } from "vitest";
import { findingsOf, linesFound, reviewFiles, sampleWith } from "../../../test/support/rule-tester.ts";
import { definition, gear, model, property, sampleExample, sampleService, sampleSpec } from "../sample.ts";
import { inlineExamplesFit } from "./inline-examples-fit.ts";
import { openEnumValues } from "./open-enum-values.ts";
import { payloadFits } from "./payload-fits.ts";
import { valuesFitFormats } from "./values-fit-formats.ts";

const file = sampleExample("Gears_Get");
const shown = (value: unknown) => ({ file, at: ["responses", "200", "body", "properties", "part"], value });
const declared = (value: object) => ({ at: property("GearProperties", "part"), value });
const open = { type: "string", enum: ["Red"], "x-ms-enum": { name: "Part", modelAsString: true } };

test.each<[object, unknown, string]>([
  [{ type: "integer" }, 1.5, "must be integer"],
  [{ type: "integer", maximum: 3 }, 4, "must be <= 3"],
  [{ type: "string", pattern: "^\\-a$" }, "b", "must match pattern"],
  [{ type: "string", enum: ["Red"] }, "Blue", "enum's values"],
  [{ type: "array", items: { type: "string" } }, ["a", 1], "`properties.part[]` must be string"],
  [{ additionalProperties: { type: "string" } }, { a: 1 }, "`properties.part.a` must be string"],
  [{ allOf: [{ required: ["a"], properties: { a: {} } }] }, {}, "`properties.part.a` is required"],
  [{ properties: { a: {} } }, { b: 1 }, "`properties.part.b` is not in the schema"],
  [{ oneOf: [{ type: "string" }, { type: "boolean" }] }, 1, "none of the schema's alternatives"],
])("%j does not take %j", async (schema, value, problem) => {
  expect(await findingsOf(payloadFits, declared(schema), shown(value))).toMatchObject([
    { file, message: expect.stringContaining(problem) },
  ]);
});

test.each<[string, object, unknown]>([
  ["null", { type: "string" }, null],
  ["an enum value in another case", { type: "string", enum: ["Red"] }, "red"],
  ["a new value of an open enum", open, "Blue"],
  ["anything in a free-form object", { type: "object" }, "text"],
  [
    "a response without its required secret",
    { required: ["password"], properties: { password: { type: "string" } } },
    {},
  ],
  ["anything behind a broken reference", model("Gone"), 1],
  ["a pattern that JavaScript cannot read", { type: "string", pattern: "(?P<a>x)" }, "y"],
  ["a pattern that would never end", { type: "string", pattern: "^(a+)+$" }, `${"a".repeat(60)}!`],
])("%s is let through", async (_, schema, value) => {
  expect(await linesFound(payloadFits, declared(schema), shown(value))).toEqual([]);
});

test("a value is held to the model that its discriminator names", async () => {
  const family = [
    { at: definition("Part"), value: { discriminator: "kind", properties: { kind: { type: "string" } } } },
    {
      at: definition("Bolt"),
      value: { "x-ms-discriminator-value": "bolt", allOf: [model("Part")], properties: { size: { type: "integer" } } },
    },
    declared(model("Part")),
  ];
  expect(await linesFound(payloadFits, ...family, shown({ kind: "bolt", size: 3 }))).toEqual([]);
  expect(await linesFound(payloadFits, ...family, shown({ kind: "bolt", size: "M3" }))).toEqual(['"size": "M3"']);
});

test("a missing parameter and an undeclared status are found", async () => {
  expect(
    await linesFound(
      payloadFits,
      { file, at: ["parameters", "gearName"] },
      { file, at: ["responses", "202"], value: {} },
    ),
  ).toEqual(['"parameters": {', '"202": {}']);
});

test("formats and open enums have rules of their own", async () => {
  expect(await linesFound(valuesFitFormats, declared({ type: "string", format: "uuid" }), shown("guid"))).toEqual([
    '"part": "guid"',
  ]);
  expect(await linesFound(valuesFitFormats, declared({ type: "string", format: "duration" }), shown("PT0.5S"))).toEqual(
    [],
  );
  expect(await linesFound(openEnumValues, declared(open), shown("Blue"))).toEqual(['"part": "Blue"']);
  expect(await linesFound(openEnumValues, declared(open), shown("Red"))).toEqual([]);
});

test("an example that the change leaves alone is a new fault when its schema moves away from it", async () => {
  const review = await reviewFiles({
    before: sampleWith(),
    after: sampleWith({ at: property("GearProperties", "toothCount", "maximum"), value: 10 }),
    rules: [payloadFits],
  });
  expect(review.findings.find((finding) => finding.file === file)?.classification).toBe("new");
});

test("an example copied forward keeps its faults as existing", async () => {
  const before = sampleWith(declared({ type: "string" }), shown(1));
  const copied = Object.fromEntries(
    Object.entries(before).map(([path, text]) => [path.replace("2026-01-01", "2026-06-01"), text]),
  );
  const { findings } = await reviewFiles({ before, after: { ...before, ...copied }, rules: [payloadFits] });
  expect(findings).toMatchObject([{ classification: "existing", file: file.replace("2026-01-01", "2026-06-01") }]);
});

test("a TypeSpec source example and its emitted copy are one finding, on the source", async () => {
  const files = sampleWith(declared({ type: "string" }), shown(1), {
    file: sampleSpec,
    at: ["info", "x-typespec-generated"],
    value: [{}],
  });
  const source = `${sampleService}/Contoso.Widgets/examples/2026-01-01/Gears_Get.json`;
  const { findings } = await reviewFiles({ after: { ...files, [source]: files[file] ?? "" }, rules: [payloadFits] });
  expect(findings.map((finding) => [finding.file, finding.alsoAt])).toEqual([[source, undefined]]);
});

async function reviewInline(schema: object, examples: object) {
  const spec = {
    openapi: "3.0.3",
    info: { title: "T" },
    paths: { "/": { post: { requestBody: { content: { "application/json": { schema, examples } } } } } },
  };
  const { findings, dropped } = await reviewFiles({ after: { "api.json": spec }, rules: [inlineExamplesFit] });
  expect(dropped).toEqual([]);
  return findings;
}

const needsA = { type: "object", required: ["a"], properties: { a: { type: "integer" } } };

test("plain OpenAPI allows undeclared properties, and JSON written as text", async () => {
  const examples = { more: { value: { a: 1, b: 2 } }, text: { value: "{}" }, wrong: { value: { a: "1" } } };
  expect((await reviewInline(needsA, examples)).map(({ excerpt }) => excerpt.trim())).toEqual(['"a": "1"']);
});

test("a $ref in an example is not taken for the value", async () => {
  const examples = { one: { value: { inner: { $ref: "#/info" } } } };
  expect(await reviewInline({ properties: { inner: needsA } }, examples)).toEqual([]);
});

test.each([
  [needsA, [1], "`body` must be object"],
  [{ properties: { example: needsA } }, { example: { a: "1" } }, "`example.a` must be integer"],
])("a misfit in an inline example is named from the body down", async (schema, value, problem) => {
  expect(await reviewInline(schema, { one: { value } })).toMatchObject([{ message: expect.stringContaining(problem) }]);
});

test("a wrong value that is sent and returned is one finding, even when the body is called `properties`", async () => {
  const [put, value] = [sampleExample("Gears_CreateOrUpdate"), { properties: { toothCount: "many" } }];
  const edits = [
    { at: gear("put", "parameters", "5", "name"), value: "properties" },
    { file: put, at: ["parameters", "properties"], value },
    { file: put, at: ["responses", "200", "body"], value },
  ];
  expect(await findingsOf(payloadFits, ...edits)).toHaveLength(1);
});

test("a shared example has its fault once, and one more operation that uses it does not make it new", async () => {
  const media = { schema: { $ref: "#/components/schemas/A" }, examples: { a: { $ref: "#/components/examples/A" } } };
  const specWith = (...paths: string[]) => ({
    "api.json": {
      openapi: "3.0.3",
      info: { title: "T" },
      paths: Object.fromEntries(
        paths.map((path) => [path, { post: { requestBody: { content: { "application/json": media } } } }]),
      ),
      components: { schemas: { A: needsA }, examples: { A: { value: { a: "1" } } } },
    },
  });
  const [before, after] = [specWith("/b"), specWith("/a", "/b")];
  expect((await reviewFiles({ before, after, rules: [inlineExamplesFit] })).findings).toMatchObject([
    { classification: "existing", operations: ["POST /a", "POST /b"] },
  ]);
});
