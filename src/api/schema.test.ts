import { expect, test } from "vitest";
import { type Files, folderWith } from "../../test/support/files.ts";
import { Documents } from "../source/documents.ts";
import { FolderTree } from "../source/folder-tree.ts";
import { isProperty } from "./declared-schemas.ts";
import { claimsOf } from "./fact.ts";
import { Node } from "./node.ts";
import { referencesIn } from "./references-in.ts";
import { Schema } from "./schema.ts";

function rootOf(files: Files): Node {
  const document = new Documents(new FolderTree(folderWith(files), true)).get("a.json");
  if (!document) throw new Error("a.json is missing");
  return Node.root(document);
}

test("a schema takes in properties through references, files and cycles, and knows the route", () => {
  const root = rootOf({
    "a.json": { A: { allOf: [{ $ref: "sub%20dir/b.yaml#/B~1C" }], properties: { x: { readOnly: true } } } },
    "sub dir/b.yaml":
      "B/C:\n  allOf: [{ $ref: '../a.json#/A' }]\n  required: [y]\n  properties: { x: { type: string }, y: {} }",
  });
  const schema = new Schema(root.get("A"));
  expect([[...schema.properties.keys()], [...schema.required.keys()], schema.opaque]).toEqual([
    ["x", "y"],
    ["y"],
    false,
  ]);
  expect([schema.property("x")?.type, schema.property("x")?.is("readOnly")]).toEqual(["string", true]);
  expect(claimsOf(schema.property("y")?.node)).toEqual([
    { kind: "present", side: "head", file: "sub dir/b.yaml", pointer: "/B~1C/properties/y" },
    {
      kind: "ref",
      side: "head",
      file: "a.json",
      pointer: "/A/allOf/0",
      target: { file: "sub dir/b.yaml", pointer: "/B~1C" },
    },
  ]);
});

test.each(["#/Gone", "gone.json", "https://example.com/a.json", "../outside.json"])(
  "nothing can be proved missing behind %s",
  ($ref) => {
    const root = rootOf({ "a.json": { A: { $ref } } });
    expect(claimsOf(new Schema(root.get("A")).lacks("properties", "x"))).toBeUndefined();
    expect(claimsOf(root.at("A", "schema"))).toBeUndefined();
  },
);

test("a $ref in data is not a reference, and one under a property named like data is", () => {
  const $ref = "#/x";
  const model = {
    example: { $ref },
    default: { $ref },
    "x-note": { $ref },
    properties: { example: { $ref }, $ref: { type: "string" } },
  };
  const { document } = rootOf({ "a.json": { definitions: { M: model }, responses: { default: { $ref } } } });
  expect(referencesIn(document).map(({ pointer }) => pointer)).toEqual([
    "/definitions/M/properties/example",
    "/responses/default",
  ]);
});

test("the keywords of a property called properties are not properties", () => {
  const bag = rootOf({ "a.json": { M: { properties: { properties: { items: {}, properties: { x: {} } } } } } }).at(
    "M",
    "properties",
    "properties",
  );
  expect([bag, bag.get("items"), bag.at("properties", "x")].map((node) => isProperty({ node }))).toEqual([
    true,
    false,
    true,
  ]);
});

test("a model's name, whatever it is, does not change which of its members are properties", () => {
  const model = { type: "object", properties: { x: {} }, items: {} };
  const root = rootOf({ "a.json": { links: model, definitions: { properties: model } } });
  for (const owner of [root.get("links"), root.at("definitions", "properties")])
    expect([owner.at("properties", "x"), owner.get("items")].map((node) => isProperty({ node }))).toEqual([
      true,
      false,
    ]);
});
