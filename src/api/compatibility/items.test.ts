import { expect, test } from "vitest";
import { breaksOf } from "../../../test/support/compatibility.ts";

const spec = (path: string, post: object) => ({
  openapi: "3.0.3",
  info: { title: "T", version: "1" },
  paths: { [path]: { post: { operationId: "send", responses: { 204: { description: "" } }, ...post } } },
});
const inQuery = (schema: object) => spec("/", { parameters: [{ name: "ids", in: "query", schema }] });
const inBody = (schema: object) => spec("/", { requestBody: { content: { "application/json": { schema } } } });
const listOf = (items: object) => ({ type: "array", items });

test("calling the items strings narrows a JSON body, but no query", async () => {
  const [free, strings] = [listOf({}), listOf({ type: "string" })];
  expect(await breaksOf(inQuery(free), inQuery(strings))).toEqual([]);
  expect(await breaksOf(inQuery(free), inQuery(listOf({ type: "integer" })))).toHaveLength(1);
  expect(await breaksOf(inBody(free), inBody(strings))).toHaveLength(1);
});

test("`items` limits no object", async () => {
  expect(await breaksOf(inBody({ type: "object" }), inBody({ type: "object", items: { type: "string" } }))).toEqual([]);
});

test("a long path that loses its last slash is still named", async () => {
  expect(await breaksOf(spec("/a/b/c/d/update/", {}), spec("/a/b/c/d/update", {}))).toEqual([
    "The path `…/update/` became `…/update`.",
  ]);
});
