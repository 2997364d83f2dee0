import { expect, test } from "vitest";
import { openApi } from "../../../test/support/compatibility.ts";
import type { Files } from "../../../test/support/files.ts";
import { type Edit, reviewFiles, sampleWith } from "../../../test/support/rule-tester.ts";
import { definition, gear, gearPath, model, property, sampleSpec, sampleVersion, widget } from "../sample.ts";
import { compatibilityRules as rules } from "./index.ts";

const sample = JSON.parse(sampleWith()[sampleSpec] ?? "");

const review = async (before: Files, after: Files) =>
  (await reviewFiles({ before, after, rules })).findings.map(
    ({ severity, rule, message }) => `${severity} ${rule}: ${message}`,
  );

const editing = (...edits: Edit[]) => review(sampleWith(), sampleWith(...edits));

/** The sample, with an edited copy of its spec as a further version. */
const adding = (version: string, ...edits: Edit[]) =>
  review(sampleWith(), {
    ...sampleWith(),
    [sampleSpec.replace("stable/2026-01-01", version)]: sampleWith(...edits)[sampleSpec] ?? "",
  });

const { get } = sample.paths[gearPath];

test.each<[Edit[], string]>([
  [[{ at: gear("get", "operationId") }], "Operation `Gears_Get` no longer has the operationId `Gears_Get`."],
  [
    [{ at: widget("put", "x-ms-long-running-operation") }],
    "Operation `Widgets_CreateOrUpdate` changed x-ms-long-running-operation from `true` to `false`.",
  ],
  [
    [{ at: ["paths", gearPath.replace("/{gearName}", ""), "get", "x-ms-pageable"] }],
    "Operation `Gears_ListByWidget` is no longer paged.",
  ],
  [
    [{ at: gear("get", "parameters"), value: get.parameters.toReversed() }],
    "Operation `Gears_Get` now takes `gearName` and `resourceGroupName` in this order.",
  ],
  [
    [{ at: property("GearProperties", "toothCount", "x-ms-client-name"), value: "teeth" }],
    "`GearProperties.toothCount` changed its client name from `toothCount` to `teeth`.",
  ],
  [[{ at: definition("ProvisioningState", "enum", "3") }], "`ProvisioningState` lost the value `Creating`."],
  [
    [{ at: definition("Color", "x-ms-enum", "name"), value: "Colour" }],
    "`Color` changed the enum name from `Color` to `Colour`.",
  ],
  [
    [
      { at: definition("GearProperties") },
      { at: definition("Cog"), value: sample.definitions.GearProperties },
      { at: property("Gear", "properties"), value: model("Cog") },
    ],
    "`GearProperties` gave way to `Cog`.",
  ],
])("an edit that only an SDK notices is a break in ARM: %j", async (edits, message) => {
  expect(await editing(...edits)).toEqual([`blocking BREAKING-SDK: ${message}`]);
});

test("a model renamed with its old client name, and a path in another letter case, break nothing", async () => {
  const value = { ...sample.definitions.GearProperties, "x-ms-client-name": "GearProperties" };
  expect(
    await editing(
      { at: definition("GearProperties") },
      { at: definition("Cog"), value },
      { at: property("Gear", "properties"), value: model("Cog") },
      { at: gear() },
      { at: ["paths", gearPath.replace("gears", "Gears")], value: sample.paths[gearPath] },
    ),
  ).toEqual([]);
});

test("stating what ARM already implies breaks nothing: 32 bits, and a subscription id's form", async () => {
  const loose = sampleWith(
    { at: property("GearProperties", "toothCount", "format") },
    {
      at: gear("get", "parameters", "1"),
      value: { name: "subscriptionId", in: "path", required: true, type: "string" },
    },
  );
  expect(await review(loose, sampleWith())).toEqual([]);
});

test("a removed resource is one finding, with its list and its models", async () => {
  const models = ["Gear", "GearList", "GearProperties"].map((name) => ({ at: definition(name) }));
  expect(await editing({ at: gear() }, { at: ["paths", gearPath.replace("/{gearName}", "")] }, ...models)).toEqual([
    "blocking BREAKING-OPERATION-REMOVED: Operations `Gears_ListByWidget`, `Gears_Get`, `Gears_CreateOrUpdate` and `Gears_Delete` were removed.",
  ]);
});

test("operations that move to another file of the version are neither removed nor added", async () => {
  const text = JSON.stringify({ ...sample, paths: { [gearPath]: sample.paths[gearPath] }, definitions: {} });
  const value = text.replaceAll('"#/', '"./widgets.json#/');
  expect(await editing({ at: gear() }, { file: `${sampleVersion}/gears.json`, value })).toEqual([]);
});

test("a deleted spec is one finding, in the file as it was", async () => {
  const { findings } = await reviewFiles({ before: sampleWith(), after: sampleWith({ file: sampleSpec }), rules });
  expect(findings).toMatchObject([{ rule: "BREAKING-OPERATION-REMOVED", side: "base", file: sampleSpec }]);
});

test("an addition is a warning in a version that exists, and nothing in a new one", async () => {
  const addition = { at: definition("Color", "enum", "3"), value: "Pink" };
  expect(await editing(addition)).toEqual([
    "warning VERSION-NOT-EXTENDED: `Color` gained the value `Pink`. Version `2026-01-01` already exists.",
  ]);
  expect(await adding("stable/2026-06-01", addition)).toEqual([]);
});

test("a new stable version blocks on a break, a new preview warns, and a dropped optional property only warns", async () => {
  const required = { at: definition("GearProperties", "required"), value: ["toothCount"] };
  const message = "BREAKING-REQUIRED-CHANGED: `GearProperties.toothCount` became required.";
  expect(await adding("stable/2026-06-01", required)).toEqual([`blocking ${message}`]);
  expect(await adding("preview/2026-06-01-preview", required)).toEqual([`warning ${message}`]);
  expect(await adding("stable/2026-06-01", { at: property("GearProperties", "toothCount") })).toEqual([
    "warning ARG003: `GearProperties.toothCount` was removed.",
  ]);
});

test("a conversion to TypeSpec that changes nothing is silent, and an addition in one is reported once", async () => {
  const generated = { at: ["info", "x-typespec-generated"], value: [] };
  expect(await editing(generated)).toEqual([]);
  expect(await editing(generated, { at: property("GearProperties", "size"), value: { type: "string" } })).toEqual([
    "blocking TSP-CONVERSION-KEEPS-API: `GearProperties.size` was added. The handwritten spec did not have it.",
  ]);
});

test("a plain API may break in a new major version, but not in a minor one", async () => {
  const before = { "api/v1/openapi.json": openApi({ "/a": { get: {} } }) };
  expect(await review(before, { ...before, "api/v2/openapi.json": openApi({}) })).toEqual([]);
  expect(await review(before, { ...before, "api/v1.1/openapi.json": openApi({}) })).toEqual([
    "blocking BREAKING-OPERATION-REMOVED: Operation `GET /a` was removed.",
  ]);
});

test("a change in a fragment is found through the spec that uses it, though the spec's text is the same", async () => {
  const body = { content: { "application/json": { schema: { $ref: "pet.json" } } } };
  const api = (type: string) => ({
    "openapi.json": openApi({ "/a": { get: { responses: { 200: body } } } }),
    "pet.json": { properties: { age: { type } } },
  });
  expect(await review(api("integer"), api("string"))).toEqual([
    "blocking BREAKING-TYPE-CHANGED: `pet.age` changed type from `integer` to `string`.",
  ]);
});
