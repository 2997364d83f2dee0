import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { nameCheck, nameCheckOf } from "../sample.ts";
import { nameCheckIsCommon as rule } from "./name-check-is-common.ts";

test("it is reported where the model is used", async () => {
  expect(await linesFound(rule, { at: nameCheck(), value: nameCheckOf({ name: {}, type: {} }) })).toEqual([
    '"schema": {',
  ]);
});

test("a request that needs more is not a copy", async () => {
  expect(await linesFound(rule, { at: nameCheck(), value: nameCheckOf({ name: {}, type: {}, zone: {} }) })).toEqual([]);
});

test("a constrained name is a reason for a model of one's own", async () => {
  expect(
    await linesFound(rule, { at: nameCheck(), value: nameCheckOf({ name: { pattern: "^a+$" }, type: {} }) }),
  ).toEqual([]);
});
