import { expect, test } from "vitest";
import { findingsOf } from "../../../test/support/rule-tester.ts";
import { findingsIn, plainSpec } from "../../../test/support/schema-tester.ts";
import { gear } from "../sample.ts";
import { parameterDuplicate as rule } from "./parameter-duplicate.ts";

const id = { name: "id", in: "query" };
const count = async (item: object) => (await findingsIn(rule, plainSpec({ paths: { "/pets": item } }))).length;

test("one name in one location is one parameter", async () => {
  expect(await count({ get: { parameters: [id, { ...id, required: true }] } })).toBe(1);
});

test("another location, or an operation's override of its path's, is no duplicate", async () => {
  expect(
    await count({
      parameters: [id],
      get: {
        parameters: [
          { ...id, required: true },
          { ...id, in: "header" },
        ],
      },
    }),
  ).toBe(0);
});

test("a second body is one too many under any name", async () => {
  const edit = { at: gear("put", "parameters", "6"), value: { name: "extra", in: "body" } };
  expect((await findingsOf(rule, edit)).map(({ message }) => message)).toEqual(["This list already has the body."]);
});
