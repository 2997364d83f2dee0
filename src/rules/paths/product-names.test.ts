import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { property } from "../sample.ts";
import { productNames as rule } from "./product-names.ts";

const says = (value: string) => ({ at: property("GearProperties", "toothCount"), value: { description: value } });

test("a bare AAD is reported", async () => {
  expect(await linesFound(rule, says("The AAD tenant."))).toEqual(['"description": "The AAD tenant."']);
});

test("the processor is not the product", async () => {
  expect(await linesFound(rule, says("Runs on ARM64 or any ARM processor."))).toEqual([]);
});

test("an acronym that the text explains is fine", async () => {
  expect(await linesFound(rule, says("Known to Azure Resource Manager (ARM)."))).toEqual([]);
});
