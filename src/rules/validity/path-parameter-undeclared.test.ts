import { expect, test } from "vitest";
import { findingsIn, plainSpec } from "../../../test/support/schema-tester.ts";
import { pathParameterUndeclared as rule } from "./path-parameter-undeclared.ts";
import { pathParameterUnused } from "./path-parameter-unused.ts";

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

test.each(["{id+}", "{+id}", "{id*}", "{**id}", "{id=pets/*}"])(
  "a gateway's %s is declared as `id`",
  async (template) => {
    const declaring = (name: string) =>
      plainSpec({ paths: { [`/${template}`]: { get: { parameters: [{ name, in: "path" }] } } } });
    for (const one of [rule, pathParameterUnused]) expect(await findingsIn(one, declaring("id"))).toEqual([]);
    expect(await findingsIn(rule, declaring("other"))).toHaveLength(1);
  },
);
