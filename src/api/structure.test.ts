import { expect, test } from "vitest";
import { type Edit, reviewFiles, sampleWith } from "../../test/support/rule-tester.ts";
import { gear, property, sampleSpec } from "../rules/sample.ts";
import { nameMaps } from "./structure.ts";

/** The files with every `keyword` of the spec moved elsewhere, and a `$ref` in its place. */
function behindRefs(files: Record<string, string>, keyword: string) {
  const moved: unknown[] = [];
  const move = (value: unknown, holdsNames: boolean): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => move(item, false));
    const members = Object.entries(value).map(([key, member]) => {
      const inner = move(member, !holdsNames && nameMaps.has(key));
      const moves = key === keyword && !holdsNames && typeof inner === "object";
      return [key, moves ? { $ref: `#/x-moved/${moved.push(inner) - 1}` } : inner];
    });
    return Object.fromEntries(members);
  };
  const { parameters, ...spec } = JSON.parse(files[sampleSpec] ?? "");
  const result = { ...(move(spec, false) as object), parameters, "x-moved": moved };
  expect(moved).not.toEqual([]);
  return { ...files, [sampleSpec]: result };
}

const newRules = async (setup: Parameters<typeof reviewFiles>[0]) =>
  (await reviewFiles(setup)).findings.filter((it) => it.classification === "new").map(({ rule }) => rule);

test.each("parameters responses headers properties required enum allOf security x-ms-enum x-ms-pageable".split(" "))(
  "putting each `%s` behind a $ref changes nothing",
  async (keyword) => {
    expect(await newRules({ before: sampleWith(), after: behindRefs(sampleWith(), keyword) })).toEqual([]);
  },
);

test.each<[string, Edit, string]>([
  ["properties", { at: property("WidgetProperties", "displayName") }, "BREAKING-PROPERTY-REMOVED"],
  ["responses", { at: gear("put", "responses", "201") }, "RPC-Put-V1-11"],
  ["properties", { at: property("GearProperties", "password"), value: { type: "string" } }, "RPC-Put-V1-13"],
  ["responses", { at: property("GearProperties", "password"), value: { type: "string" } }, "RPC-Put-V1-13"],
])("a fault behind the $ref of `%s` is found", async (keyword, edit, rule) => {
  const [before, after] = [behindRefs(sampleWith(), keyword), behindRefs(sampleWith(edit), keyword)];
  expect(await newRules({ before, after })).toContain(rule);
});
