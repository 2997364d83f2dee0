import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { sampleReadme, sampleVersion } from "../sample.ts";
import { operationsApi as rule } from "./operations-api.ts";

const path = "/providers/Contoso.Widgets/operations";
const missing = { at: ["paths", path] };
const other = { swagger: "2.0", host: "management.azure.com", info: {}, paths: { [path]: { get: {} } } };
const tag =
  "```yaml $(tag) == 'all'\ninput-file:\n  - Contoso.Widgets/stable/2026-01-01/widgets.json\n  - common/operations.json\n```\n";

test("a missing list is reported on the paths", async () => {
  expect(await linesFound(rule, missing)).toEqual(['"paths": {']);
});

test("a list under a subscription is reported there", async () => {
  expect(await linesFound(rule, missing, { at: ["paths", `/subscriptions/{id}${path}`, "get"], value: {} })).toEqual([
    `"/subscriptions/{id}${path}": {`,
  ]);
});

test("a bare array is not a page", async () => {
  expect(
    await linesFound(rule, { at: ["paths", path, "get", "responses", "200", "schema"], value: { type: "array" } }),
  ).toEqual(['"schema": {']);
});

test("another file of the version may have it", async () => {
  expect(await linesFound(rule, missing, { file: `${sampleVersion}/operations.json`, value: other })).toEqual([]);
});

test("a tag may take it from another folder", async () => {
  expect(await linesFound(rule, missing, { file: sampleReadme, value: tag })).toEqual([]);
});
