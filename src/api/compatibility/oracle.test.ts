import fc from "fast-check";
import { expect, test } from "vitest";
import { breaksOf, json, openApi, ref } from "../../../test/support/compatibility.ts";
import { editedSchemas } from "../../../test/support/schema-edits.ts";
import { isSensible, witnessesOf } from "../../../test/support/schema-oracle.ts";
import type { JsonObject } from "../../source/json.ts";

const ways = ["request", "response"] as const;

/** One spec holds them all: each schema twice, as a model that is only sent and as one that is only returned. */
function specOf(schemas: JsonObject[]) {
  const paths = schemas.map((_, index) => {
    const post = { requestBody: json(ref(`request${index}`)), responses: { 200: json(ref(`response${index}`)) } };
    return [`/${index}`, { post }];
  });
  const models = schemas.flatMap((schema, index) => ways.map((way) => [way + index, schema]));
  return openApi(Object.fromEntries(paths), { components: { schemas: Object.fromEntries(models) } });
}

test("an edit breaks a direction exactly when ajv finds a value that shows it", async () => {
  const pairs = fc.sample(editedSchemas, { seed: 7, numRuns: 400 }).filter((pair) => pair.every(isSensible));
  const messages = await breaksOf(specOf(pairs.map(([before]) => before)), specOf(pairs.map(([, after]) => after)));
  const broken = new Set(messages.map((message) => /^`(\w+)/.exec(message)?.[1]));
  const disagreements = pairs.flatMap(([before, after], index) => {
    const witnesses = witnessesOf(before, after);
    return ways
      .filter((way) => broken.has(way + index) !== (witnesses[way] !== undefined))
      .map((way) => JSON.stringify({ way, before, after, witness: witnesses[way] }));
  });
  expect(disagreements).toEqual([]);
  expect(broken.size).toBeGreaterThan(pairs.length / 2);
});
