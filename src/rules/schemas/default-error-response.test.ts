import { expect, test } from "vitest";
import { findingsOf, linesFound } from "../../../test/support/rule-tester.ts";
import { commonType, gear, model } from "../sample.ts";
import { defaultErrorResponse as rule } from "./default-error-response.ts";

const body = (method: string, value: object) => ({ at: gear(method, "responses", "default", "schema"), value });

test("a missing default response is reported on the responses", async () => {
  expect(await linesFound(rule, { at: gear("get", "responses", "default") })).toEqual(['"responses": {']);
});

test("one wrong model is one finding", async () => {
  const found = await findingsOf(rule, body("get", model("Gear")), body("put", model("Gear")));
  expect(found.map(({ operations }) => operations)).toEqual([["Gears_Get", "Gears_CreateOrUpdate"]]);
});

test("a model of one's own with the right shape passes, and a broken reference says nothing", async () => {
  const own = { properties: { error: commonType("ErrorDetail") } };
  expect(await linesFound(rule, body("get", own), body("put", model("Gone")))).toEqual([]);
});
