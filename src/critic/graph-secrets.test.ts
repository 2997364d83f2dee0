import fc from "fast-check";
import { expect, test } from "vitest";
import { drafted } from "../../test/support/graphs.ts";
import { seeded } from "../../test/support/hostile-text.ts";
import { plainSpec } from "../../test/support/schema-tester.ts";

const models = ["A", "B", "C", "D"];
const reference = fc.constantFrom(...models).map((name) => ({ $ref: `#/components/schemas/${name}` }));
const flags = fc.constantFrom({}, {}, {}, { writeOnly: true }, { readOnly: true }, { format: "password" });
const merged = (...parts: fc.Arbitrary<object>[]) => fc.tuple(...parts).map((all): object => Object.assign({}, ...all));
const text = fc.constant({ type: "string" });

const { object } = fc.letrec<{ schema: object; object: object }>((tie) => ({
  object: merged(
    fc.record({ properties: fc.dictionary(fc.constantFrom("password", "a", "b"), merged(tie("schema"), flags)) }),
    fc.oneof(fc.constant({}), fc.record({ allOf: fc.array(reference, { minLength: 1, maxLength: 2 }) })),
    fc.constantFrom({}, {}, { discriminator: { propertyName: "a" } }),
  ),
  schema: fc.oneof(
    { maxDepth: 2 },
    text,
    reference,
    tie("object"),
    fc.constant({}),
    fc.record({ allOf: fc.tuple(reference) }),
    fc.record({ items: tie("schema") }),
    fc.record({ additionalProperties: tie("schema") }),
    fc.record({ oneOf: fc.tuple(tie("schema"), reference) }),
  ),
}));

const message = (schema: object) => ({ description: "", content: { "application/json": { schema } } });

test("in any tangle of models, the critic passes the reviewer's routes and finds none that it lacks", async () => {
  const samples = fc.sample(fc.tuple(fc.tuple(...models.map(() => object)), reference, reference), seeded(150));
  let routes = 0;
  for (const [definitions, request, response] of samples) {
    const schemas = Object.fromEntries(models.map((name, index) => [name, definitions[index]]));
    const paths = { "/pets/{id}": { put: { requestBody: message(request), responses: { 200: message(response) } } } };
    const { views } = await drafted(plainSpec({ paths, components: { schemas } }));
    routes += views.sensitiveData.edges.length;
  }
  expect(routes).toBeGreaterThan(100);
});
