import { expect, test } from "vitest";
import { findingsIn } from "../../../test/support/schema-tester.ts";
import { keyDuplicate as rule } from "./key-duplicate.ts";

const linesIn = async (files: Record<string, string>) => (await findingsIn(rule, files)).map(({ line }) => line);

test("the later of two YAML keys is reported, quoted or not", async () => {
  const text = 'openapi: 3.0.3\npaths:\n  /pets:\n    get:\n      responses:\n        200: {}\n        "200": {}\n';
  expect(await linesIn({ "openapi.yaml": text })).toEqual([7]);
});

test("overriding a merged key is no duplicate", async () => {
  const text = "openapi: 3.0.3\nx-base: &base {title: A}\ninfo:\n  <<: *base\n  title: B\n";
  expect(await linesIn({ "openapi.yaml": text })).toEqual([]);
});

test("escapes in JSON neither hide a duplicate nor fake one", async () => {
  const json = (members: string) => ({ "openapi.json": `{"openapi": "3.0.3", "info": {${members}}}` });
  expect(await linesIn(json(String.raw`"a\\": 1, "a\\" : 2`))).toEqual([1]);
  expect(await linesIn(json(String.raw`"a": "\"a\": 1", "b": ": c"`))).toEqual([]);
});
