import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import type { Finding } from "../../src/contract/finding.ts";
import { catalogue } from "../../src/rules/catalogue.ts";
import type { Rule } from "../../src/rules/rule.ts";
import { sampleSpec, sampleVersion } from "../../src/rules/sample.ts";
import { keysOfPointer } from "../../src/source/json.ts";
import { nameOf } from "../../src/source/paths.ts";
import { asJson, edited, exampleOf, reviewFiles } from "../support/rule-tester.ts";
import { disguises, modelsFile, type Rewrite } from "./disguises.ts";

type Texts = Record<string, string>;
type Disguise = (typeof disguises)[keyof typeof disguises];

const models = `${sampleVersion}/${modelsFile}`;

/** With a seed, each disguise is put on about half of the places. */
function disguised(files: Texts, steps: readonly Disguise[], seed?: number) {
  const chooses = (place: string) =>
    seed === undefined || createHash("sha256").update(`${seed} ${place}`).digest().readUInt8() < 128;
  const rewrite: Rewrite = { spec: JSON.parse(files[sampleSpec] ?? ""), models: {}, moves: [], chooses };
  for (const step of steps) step(rewrite, nameOf(sampleSpec));
  const { spec, moves } = rewrite;
  const other = { swagger: "2.0", info: spec.info, paths: {}, definitions: rewrite.models };
  const added = Object.keys(rewrite.models).length > 0 && { [models]: asJson(other) };
  return { files: { ...files, ...added, [sampleSpec]: asJson(spec) }, moves };
}

/** Counted without the product's parser. */
function lineOf(files: Texts, file: string, pointer: string): number {
  const marked = edited(files, [{ file, at: keysOfPointer(pointer), value: "\u2063" }])[file] ?? "";
  return marked.slice(0, marked.indexOf("\u2063")).split("\n").length;
}

/** Where a finding would stand in the spec as it was first written. */
function originOf({ file, line, pointer }: Finding, moves: Rewrite["moves"]): string {
  if (pointer === undefined || ![sampleSpec, models].includes(file)) return `${file}:${line}`;
  const undo = (at: string, { from, to }: Rewrite["moves"][number]) =>
    `${at}/`.startsWith(`${to}/`) ? from + at.slice(to.length) : at;
  return moves.reduce(undo, pointer);
}

/** The places at which the rule finds its bad example. */
async function placesFound(rule: Rule, steps: readonly Disguise[], seed?: number): Promise<string[]> {
  const [good, bad] = (["good", "bad"] as const).map((which) => disguised(exampleOf(rule, which), steps, seed));
  if (!good || !bad) return [];
  const before = rule.check ? undefined : good.files;
  const { findings } = await reviewFiles({ before, after: bad.files, rules: [rule] });
  for (const { file, line, pointer, side } of findings) {
    if (pointer && !side && [sampleSpec, models].includes(file)) expect(line).toBe(lineOf(bad.files, file, pointer));
  }
  return findings.map((finding) => originOf(finding, bad.moves));
}

const all = Object.values(disguises);
const variants = [
  ...Object.entries(disguises).map(([name, step]) => ({ name, steps: [step], seed: undefined })),
  ...[1, 2].map((seed) => ({ name: `a mix of them, seed ${seed}`, steps: all, seed })),
];

// The other rules read files, such as readmes and TypeSpec, or a file's very text, which no `$ref` can hide.
const ofText = ["KEY-DUPLICATE", "SPEC-UNPARSABLE"];
const rules = catalogue.filter((rule) => (rule.check ?? rule.compare) && !ofText.includes(rule.id));

describe.each(rules)("the fault of $id", (rule) => {
  let plain: Promise<string[]> | undefined;

  test.each(variants)("is found on its line behind $name", async ({ steps, seed }) => {
    plain ??= placesFound(rule, []);
    const planted = await plain;
    expect(planted).not.toEqual([]);
    expect(await placesFound(rule, steps, seed)).toEqual(expect.arrayContaining(planted));
  });
});
