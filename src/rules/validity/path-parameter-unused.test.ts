import { expect, test } from "vitest";
import { findingsIn, plainSpec } from "../../../test/support/schema-tester.ts";
import { pathParameterUnused as rule } from "./path-parameter-unused.ts";

const count = async (path: string) =>
  (await findingsIn(rule, plainSpec({ paths: { [path]: { get: { parameters: [{ name: "id", in: "path" }] } } } })))
    .length;

test("a parameter with no place is reported, unless it is a misspelling of one", async () => {
  expect([await count("/pets"), await count("/pets/{petId}"), await count("/pets/{id}.json")]).toEqual([1, 0, 0]);
});
