import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { property } from "../sample.ts";
import { referenceIsAnId as rule } from "./reference-is-an-id.ts";

const has = (...names: string[]) => names.map((name) => ({ at: property("GearProperties", name), value: {} }));

test("it is reported on the resource group", async () => {
  expect(await linesFound(rule, ...has("resourceGroupName", "resourceName"))).toEqual(['"resourceGroupName": {},']);
});

test("a resource group alone is not a reference in parts", async () => {
  expect(await linesFound(rule, ...has("nodeResourceGroup"))).toEqual([]);
});

test("parts beside the full id are fine", async () => {
  expect(await linesFound(rule, ...has("vaultResourceGroup", "vaultName", "vaultId"))).toEqual([]);
});
