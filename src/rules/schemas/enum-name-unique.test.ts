import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition } from "../sample.ts";
import { enumNameUnique as rule } from "./enum-name-unique.ts";

const shade = (...values: string[]) => ({
  at: definition("Shade"),
  value: { enum: values, "x-ms-enum": { name: "color" } },
});

test("a name may be repeated only with the same values, in any order", async () => {
  expect(await linesFound(rule, shade("Blue", "Green", "Red"))).toEqual([]);
  expect(await linesFound(rule, shade("Blue"))).toEqual(['"name": "color"']);
});
