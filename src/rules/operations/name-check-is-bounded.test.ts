import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, model, nameCheck, nameCheckOf } from "../sample.ts";
import { nameCheckIsBounded as rule } from "./name-check-is-bounded.ts";

test("a pattern alone is not enough", async () => {
  expect(await linesFound(rule, { at: nameCheck(), value: nameCheckOf({ name: { pattern: "^a+$" } }) })).toEqual([
    '"name": {',
  ]);
});

test("the limits may come by reference", async () => {
  expect(
    await linesFound(
      rule,
      { at: definition("Name"), value: { pattern: "^a+$", maxLength: 9 } },
      { at: nameCheck(), value: nameCheckOf({ name: model("Name") }) },
    ),
  ).toEqual([]);
});
