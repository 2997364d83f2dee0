import { expect, test } from "vitest";
import { findingsIn, plainSpec } from "../../../test/support/schema-tester.ts";
import { securitySchemeUndefined as rule } from "./security-scheme-undefined.ts";

const security = [{ key: [] }, {}];

test("a scheme that is missing is one finding, however often it is used", async () => {
  const found = await findingsIn(rule, plainSpec({ security, paths: { "/pets": { get: { security } } } }));
  expect(found.map(({ excerpt }) => excerpt.trim())).toEqual(['"key": []']);
});

test("schemes may be kept in another file", async () => {
  const files = plainSpec({ security, components: { securitySchemes: { $ref: "schemes.yaml" } } });
  expect(await findingsIn(rule, { ...files, "schemes.yaml": "key: {type: http, scheme: basic}" })).toEqual([]);
});
