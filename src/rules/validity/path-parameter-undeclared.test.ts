import { expect, test } from "vitest";
import { findingsIn, plainSpec } from "../../../test/support/schema-tester.ts";
import { pathParameterUndeclared as rule } from "./path-parameter-undeclared.ts";

const lines = async (item: object) =>
  (await findingsIn(rule, plainSpec({ paths: { "/pets/{id}": item } }))).map(({ excerpt }) => excerpt.trim());

test("a name that no operation declares is one finding, on the path", async () => {
  expect(await lines({ get: {}, put: { parameters: [{ name: "id", in: "query" }] } })).toEqual(['"/pets/{id}": {']);
});

test("a misspelt name is reported where it is declared", async () => {
  expect(await lines({ get: { parameters: [{ name: "ID", in: "path" }] } })).toEqual(['"name": "ID",']);
});

test("the path's own parameters count, and so may one behind a broken reference", async () => {
  expect(await lines({ parameters: [{ name: "id", in: "path" }], get: {} })).toEqual([]);
  expect(await lines({ get: { parameters: [{ $ref: "#/gone" }] } })).toEqual([]);
});
