import { labelOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

export const objectHasType: Rule = {
  id: "OBJECT-HAS-TYPE",
  title: "A model is declared an object",
  statement:
    "A schema with `properties` or `additionalProperties` has `type: object`. Without it a string or a number is valid there too.",
  fix: 'Add `"type": "object"`.',
  severity: "blocking",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["MissingTypeObject"],
  example: [{ at: definition("GearProperties", "type"), good: "object" }],
  check(api, report) {
    for (const schema of api.schemas) {
      const { node } = schema;
      const shape = node.get(node.has("properties") ? "properties" : "additionalProperties");
      if (!shape.exists || schema.get("type").exists || node.parent?.key === "allOf") continue;
      report({
        at: node,
        deciding: schema.lacks("type"),
        because: shape,
        message: `${code(labelOf(node))} has ${code(shape.key)} but no \`type\`.`,
        edits: [{ at: node.get("type"), value: "object" }],
      });
    }
  },
};
