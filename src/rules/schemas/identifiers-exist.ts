import type { Fact } from "../../api/fact.ts";
import { labelOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Schema } from "../../api/schema.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

/** The first of these names that is missing on the way down, with the proof. Subtypes may add any. */
function gapIn(owner: Schema, [name, ...deeper]: string[]): Fact {
  if (name === undefined || owner.properties.size === 0 || owner.values || owner.get("discriminator").exists)
    return undefined;
  const property = owner.property(name);
  return property ? gapIn(property, deeper) : owner.lacks("properties", name);
}

export const identifiersExist: Rule = {
  id: "ARRAY-IDENTIFIERS-EXIST",
  title: "An array's identifiers are properties of its items",
  statement: "Each entry of `x-ms-identifiers` names a property of the array's items, by which What-If matches them.",
  fix: "Name a property that the items have, or leave the list empty.",
  severity: "warning",
  category: "schemas",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["XmsIdentifierValidation"],
  example: [{ at: definition("GearList", "properties", "value", "x-ms-identifiers"), bad: ["serial"], good: ["name"] }],
  check(api, report) {
    for (const { node, items } of api.schemas.filter(({ node }) => node.has("x-ms-identifiers"))) {
      for (const at of node.get("x-ms-identifiers").children()) {
        const { text = "" } = at;
        const deciding = items && gapIn(items, text.split(/[/.]/).filter(Boolean));
        if (deciding && !items.property(text))
          report({
            at,
            deciding,
            because: at,
            message: `The items of ${code(labelOf(node))} have no ${code(text)} to be identified by.`,
          });
      }
    }
  },
};
