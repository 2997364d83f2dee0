import { expect, test } from "vitest";
import type { Document } from "../../source/documents.ts";
import type { Json } from "../../source/json.ts";
import { Node } from "../node.ts";
import { neighbourOf } from "./neighbour.ts";

const table = (value: Json) => new Node({} as Document, { table: value }).member("table");

test("each lost member stands at the next that remains, else at the one before", () => {
  const [before, after] = [table({ a: 1, b: 1, c: 1, d: 1, e: 1, f: 1 }), table({ e: 1, new: 1, b: 1 })];
  expect(["a", "c", "d", "f"].map((key) => neighbourOf(before.member(key), after).key)).toEqual(["b", "e", "e", "e"]);
});

test("one table is compared with each later table on its own", () => {
  const gone = table({ a: 1, b: 1, c: 1 }).member("a");
  const pointers = [{ b: 1 }, { c: 1 }, {}, "text"].map((after) => neighbourOf(gone, table(after as Json)).pointer);
  expect(pointers).toEqual(["/table/b", "/table/c", "/table", "/table"]);
});

test.each<[Json, Json]>([
  [{ $ref: "#/a" }, { $ref: "#/a", description: "A." }],
  [{ name: "a" }, { name: "a", required: true }],
  ["a", "a"],
])("in a list, %j is found again wherever it moved", (was, now) => {
  expect(neighbourOf(table(["gone", was]).member("0"), table(["x", "y", now])).key).toBe("2");
});
