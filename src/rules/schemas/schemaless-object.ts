import { isProperty } from "../../api/declared-schemas.ts";
import { keysOf } from "../../api/fact.ts";
import { labelOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const shapeKeys = ["additionalProperties", "allOf", "oneOf", "anyOf", "discriminator", "$ref"];

export const schemalessObject: Rule = {
  id: "PLCY005",
  title: "An object says what it holds",
  statement:
    "A schema with `type: object` declares its properties. Azure Policy and generated clients cannot see into one that does not.",
  fix: "Declare its properties, or use a string if the content is opaque.",
  severity: "warning",
  category: "schemas",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["PropertiesTypeObjectNoDefinition"],
  example: [
    {
      at: property("WidgetProperties", "settings"),
      bad: { type: "object" },
      good: { type: "object", properties: { speed: { type: "number" } } },
    },
  ],
  check(api, report) {
    for (const schema of api.schemas) {
      const { node } = schema;

      if (node.get("type").text !== "object" || shapeKeys.some((key) => node.has(key))) continue;
      const properties = node.get("properties");
      // A dictionary of such objects is RPC-Put-V1-23's to report, and a part of an `allOf` is not the whole.
      if (properties.children().length > 0 || node.key === "additionalProperties" || node.parent?.key === "allOf")
        continue;
      report({
        at: node,
        deciding: [keysOf(node), properties.exists ? keysOf(properties) : undefined],
        because: [node.get("type"), schema.lacks("allOf")],
        message: `${node.key === "items" && !isProperty({ node }) ? "An item of " : ""}${code(labelOf(node))} is an object with no declared properties.`,
      });
    }
  },
};
