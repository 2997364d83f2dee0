import { expect, test } from "vitest";
import { findingsOf } from "../../../test/support/rule-tester.ts";
import { commonType } from "../sample.ts";
import { commonTypesVersion as rule } from "./common-types-version.ts";

async function count(apiVersion: string, ...versions: string[]) {
  const definitions = Object.fromEntries(
    versions.map((version, index) => [`M${index}`, { $ref: commonType("Resource").$ref.replace("v6", version) }]),
  );
  return (await findingsOf(rule, { value: { swagger: "2.0", info: { version: apiVersion }, definitions } })).length;
}

test("an old version is fine in an API of its time", async () => {
  expect([await count("2021-01-01", "v2"), await count("2026-01-01", "v2"), await count("2026-01-01", "v3")]).toEqual([
    0, 1, 0,
  ]);
});

test("a second version is one finding, however often it is used", async () => {
  expect(await count("2026-01-01", "v3", "v5", "v3")).toBe(1);
});
