import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { gearPath, property, putOf } from "../sample.ts";
import { trackedNesting as rule } from "./tracked-nesting.ts";

const [third, fourth] = [`${gearPath}/teeth/{tooth}`, `${gearPath}/teeth/{tooth}/coats/{coat}`];

test("the fourth level is reported and the third is not", async () => {
  expect(
    await linesFound(
      rule,
      { at: ["paths", third], value: putOf("Widget") },
      { at: ["paths", fourth], value: putOf("Widget") },
    ),
  ).toEqual([`"${fourth}": {`]);
});

test("a proxy resource may be deeper", async () => {
  expect(await linesFound(rule, { at: ["paths", fourth], value: putOf("Gear") })).toEqual([]);
});

test("an optional location with tags is reported too", async () => {
  const fields = ["location", "tags"].map((name) => ({ at: property("Gear", name), value: {} }));
  expect(await linesFound(rule, { at: ["paths", fourth], value: putOf("Gear") }, ...fields)).toEqual([
    `"${fourth}": {`,
  ]);
});
