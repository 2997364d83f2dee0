import { expect, test } from "vitest";
import { findingsOf } from "../../../test/support/rule-tester.ts";
import { gear, model } from "../sample.ts";
import { bodyIsNamedModel as rule } from "./body-is-named-model.ts";

const count = async (value: object) =>
  (await findingsOf(rule, { at: gear("put", "parameters", "5", "schema"), value })).length;

test("an inline model and a named scalar are reported; an upload is not", async () => {
  expect([
    await count({ properties: {} }),
    await count(model("Color")),
    await count({ type: "string", format: "binary" }),
  ]).toEqual([1, 1, 0]);
});
