import { canUpdate, labelOf, putFields, settable } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { definition, model, property } from "../sample.ts";

const drive = { type: "object", discriminator: "kind", required: ["kind"], properties: { kind: { type: "string" } } };

export const polymorphicArray: Rule = {
  id: "POLYMORPHIC-ARRAY",
  title: "What can be updated holds no array of variants",
  statement:
    "A PUT body has no updatable array of a polymorphic model. An older client that reads it and writes it back drops or damages the variants that it does not know.",
  fix: "Use a property for each variant, or child resources.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  example: [
    { at: definition("Drive"), bad: drive, good: drive },
    { at: property("WidgetProperties", "drives"), bad: { type: "array", items: model("Drive") } },
  ],
  check(api, report) {
    for (const { name, node, schema, step } of putFields(api)) {
      const { items } = schema;
      const tag = items?.definition.get("discriminator");
      if (!items || !tag?.exists || !canUpdate(step)) continue;
      report({
        at: node,
        deciding: tag,
        because: settable(step),
        message: `${code(name)} is an updatable array of the polymorphic ${code(labelOf(items.definition))}.`,
      });
    }
  },
};
