import type { Api } from "../../api/api.ts";
import { refAt } from "../../api/fact.ts";
import { fieldsOf, labelOf } from "../../api/fields.ts";
import type { Node } from "../../api/node.ts";
import { code, listOf } from "../../api/phrases.ts";
import { addTo } from "../../contract/maps.ts";
import type { Rule } from "../rule.ts";
import { definition, model, property } from "../sample.ts";

const drive = { type: "object", required: ["kind"], properties: { kind: { type: "string" } } };
const beltDrive = { allOf: [model("Drive")] };
const kindNames = /^(kind|\w*[tT]ype)$/;

/** For each model, the `allOf` entries of the models that extend it. */
function heirsOf(api: Api): Map<unknown, Node[]> {
  const heirs = new Map<unknown, Node[]>();
  for (const entry of api.schemas.flatMap(({ node }) => (node.has("allOf") ? node.get("allOf").children() : []))) {
    const parent = entry.follow()?.value;
    if (parent) addTo(heirs, parent, entry);
  }
  return heirs;
}

export const discriminator: Rule = {
  id: "POLYMORPHISM-HAS-DISCRIMINATOR",
  title: "A model with variants has a discriminator",
  statement:
    "A model that stands for one of several others, told apart by a `kind` or `type`, names that property as its `discriminator`. Otherwise SDKs read every variant as the base and lose its properties.",
  fix: "Add `discriminator` to the base, and `x-ms-discriminator-value` to each variant.",
  severity: "blocking",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    { at: property("WidgetProperties", "drive"), bad: model("Drive"), good: model("Drive") },
    { at: definition("Drive"), bad: drive, good: { ...drive, discriminator: "kind" } },
    { at: definition("BeltDrive"), bad: beltDrive, good: beltDrive },
    { at: definition("ChainDrive"), bad: beltDrive, good: beltDrive },
  ],
  check(api, report) {
    const heirs = heirsOf(api);
    const uses = fieldsOf(api).map(({ schema }) => schema.items ?? schema);
    const used = new Set<unknown>(
      api.schemas.flatMap(({ node }) => (node.ref && node.parent?.key !== "allOf" ? [node.follow()?.value] : [])),
    );
    for (const use of uses) {
      const { definition: base, name } = use;
      // Variants that nothing names can only ever travel in the base's place.
      const variants = (heirs.get(base.value) ?? []).filter((entry) => !used.has(entry.parent?.parent?.value));
      const [variant] = variants;
      if (!name || !variant || use.get("discriminator").exists) continue;
      const kind = [...use.properties].find(([key, one]) => kindNames.test(key) && !one.is("readOnly"))?.[1];
      if (!kind || variants.length < 2) continue;
      report({
        at: base,
        deciding: use.lacks("discriminator"),
        because: [kind.node, kind.fact("readOnly"), variants.map(refAt)],
        message: `${code(name)} stands for ${listOf(variants.map(labelOf))}, but ${code(kind.node.key)} is not its discriminator.`,
      });
    }
  },
};
