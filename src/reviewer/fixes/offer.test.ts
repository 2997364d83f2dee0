import { dump } from "js-yaml";
import { expect, test } from "vitest";
import { leak } from "../../../test/support/leak.ts";
import { committed, reviewFiles, sampleWith } from "../../../test/support/rule-tester.ts";
import type { Node } from "../../api/node.ts";
import { catalogue } from "../../rules/catalogue.ts";
import type { Rule, Violation } from "../../rules/rule.ts";
import { property, sampleSpec } from "../../rules/sample.ts";
import { secretInResponse } from "../../rules/security/secret-in-response.ts";

const odd = (model: string, name: string) => ({
  at: property(model, name),
  value: { type: "text", description: "Odd." },
});

/** Finds `type: text`, and offers whatever fix the test says. */
const typeRule = (edits: (schema: Node) => Violation["edits"]): Rule => ({
  ...secretInResponse,
  id: "NO-TEXT",
  check(api, report) {
    for (const { node } of api.schemas) {
      if (node.get("type").text === "text") report({ at: node.get("type"), message: node.key, edits: edits(node) });
    }
  },
});
const retypes = typeRule((schema) => [{ at: schema.get("type"), value: "string" }]);

async function suggested(after: Record<string, string>, rules: Rule[], before = sampleWith()) {
  const { findings } = await reviewFiles({ before, after, rules });
  return findings.filter(({ suggestion }) => suggestion);
}

test.each([
  ["JSON", sampleSpec, (text: string) => text],
  ["YAML", sampleSpec.replace(".json", ".yaml"), (text: string) => dump(JSON.parse(text))],
])("committing a suggestion in %s changes the fault and nothing else", async (_, file, write) => {
  const saved = (text = "") => ({ [file]: write(text) });
  const faulty = saved(sampleWith(odd("GearProperties", "note"))[sampleSpec]);
  const [finding] = await suggested(faulty, [retypes], saved(sampleWith()[sampleSpec]));
  expect(finding && committed(faulty[file] ?? "", finding)).toBe(faulty[file]?.replace(/\btext\b/, "string"));
});

test("an edit beside its finding takes in the finding's line, so that GitHub can commit it", async () => {
  const both = typeRule((schema) => [{ at: schema.get("description"), value: "Even." }]);
  const untilEven: Rule = { ...both, check: (api, report) => both.check?.(api, (it) => isOdd(it) && report(it)) };
  const isOdd = ({ at }: Violation) => (at as Node).parent?.get("description").text === "Odd.";
  const [finding] = await suggested(sampleWith(odd("GearProperties", "note")), [untilEven]);
  expect([finding?.suggestion?.startLine, finding?.suggestion?.lines.map((line) => line.trim())]).toEqual([
    finding?.line,
    ['"type": "text",', '"description": "Even."'],
  ]);
});

test("new members are suggested on the finding's own line", async () => {
  const after = sampleWith(leak());
  const [finding] = await suggested(after, [secretInResponse]);
  expect(finding?.suggestion).toMatchObject({ startLine: finding?.line, endLine: finding?.line });
  const { definitions } = JSON.parse(finding ? committed(after[sampleSpec] ?? "", finding) : "");
  expect(JSON.stringify(definitions)).toContain('"x-ms-secret":true,"x-ms-mutability":["create","update"]');
});

test("a fix that leaves the finding is not offered", async () => {
  const useless = typeRule((schema) => [{ at: schema.get("format"), value: "uri" }]);
  expect(await suggested(sampleWith(odd("GearProperties", "note")), [useless])).toEqual([]);
});

test("a fix that brings a new finding is not offered, and the others in its batch are", async () => {
  const after = sampleWith(
    odd("GearProperties", "note"),
    odd("WidgetProperties", "password"),
    odd("WidgetUpdate", "label"),
    leak("clientSecret"),
  );
  const offered = await suggested(after, [retypes, secretInResponse]);
  expect(
    offered
      .filter(({ rule }) => rule === "NO-TEXT")
      .map(({ message }) => message)
      .sort(),
  ).toEqual(["label", "note"]);
});

test("a fix that breaks clients is not offered", async () => {
  const removesNeighbour = typeRule((schema) => [
    { at: schema.get("type"), value: "string" },
    { at: schema.parent?.get("toothCount") ?? schema },
  ]);
  const after = sampleWith(odd("GearProperties", "note"));
  expect(await suggested(after, [removesNeighbour])).toHaveLength(1);
  expect(await suggested(after, [removesNeighbour, ...catalogue.filter(({ breaking }) => breaking)])).toEqual([]);
});

test("an emitted file is never suggested for editing", async () => {
  const after = sampleWith(odd("GearProperties", "note"), { at: ["info", "x-typespec-generated"], value: [{}] });
  expect(await suggested(after, [retypes])).toEqual([]);
});

test.each([
  ["characters", "x".repeat(3800), "x".repeat(4000)],
  ["lines", Array(30).fill("x"), Array(40).fill("x")],
])("a suggestion of too many %s is not offered", async (_, within, past) => {
  const offers = async (value: unknown) => {
    const adds = typeRule((schema) => [
      { at: schema.get("type"), value: "string" },
      { at: schema.get("x-note"), value },
    ]);
    return (await suggested(sampleWith(odd("GearProperties", "note")), [adds])).length;
  };
  expect([await offers(within), await offers(past)]).toEqual([1, 0]);
});
