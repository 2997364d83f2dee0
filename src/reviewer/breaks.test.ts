import { expect, test } from "vitest";
import { breaksOf } from "../../test/support/compatibility.ts";

test("further breaks of a response are said of it, without its noun", async () => {
  const answering = (...types: string[]) => ({
    openapi: "3.0.3",
    info: { title: "T", version: "1" },
    paths: { "/": { get: { responses: { 200: { content: Object.fromEntries(types.map((type) => [type, {}])) } } } } },
  });
  expect(await breaksOf(answering("text/csv", "text/html", "text/plain"), answering("text/plain"))).toEqual([
    "The `200` response can no longer be `text/csv`. It can no longer be `text/html`.",
  ]);
});
