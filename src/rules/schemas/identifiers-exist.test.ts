import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { property } from "../sample.ts";
import { identifiersExist as rule } from "./identifiers-exist.ts";

const identifiedBy = (...value: string[]) => ({ at: property("GearList", "value", "x-ms-identifiers"), value });

test("an inherited name, a pointer and a dotted path are followed", async () => {
  expect(await linesFound(rule, identifiedBy("id", "/properties/toothCount", "properties.toothCount"))).toEqual([]);
});

test("a path that ends nowhere is reported on its line", async () => {
  expect(await linesFound(rule, identifiedBy("id", "/properties/size"))).toEqual(['"/properties/size"']);
});
