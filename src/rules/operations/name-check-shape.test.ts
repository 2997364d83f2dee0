import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { model, nameCheck, nameCheckOf } from "../sample.ts";
import { nameCheckShape as rule } from "./name-check-shape.ts";

const check = { at: nameCheck(), value: nameCheckOf({ name: {}, type: {} }) };

test("a response that lacks a field is reported on its model", async () => {
  expect(
    await linesFound(rule, check, { at: nameCheck("responses", "200", "schema"), value: model("GearProperties") }),
  ).toEqual(['"GearProperties": {']);
});

test("a model that leads nowhere may have them", async () => {
  expect(await linesFound(rule, check, { at: nameCheck("responses", "200", "schema"), value: model("Gone") })).toEqual(
    [],
  );
});
