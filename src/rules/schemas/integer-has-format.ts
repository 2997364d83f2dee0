import { labelOf } from "../../api/fields.ts";
import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

export const integerHasFormat: Rule = {
  id: "INTEGER-HAS-FORMAT",
  title: "An integer states its size",
  statement:
    "An integer in a model has a `format`, `int32` or `int64`. Without one each SDK picks its own size, and large values overflow in some.",
  fix: 'Add `"format": "int32"`, or `int64` if it can pass two billion.',
  severity: "blocking",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["IntegerTypeMustHaveFormat"],
  example: [{ at: property("GearProperties", "toothCount", "format"), good: "int32" }],
  check(api, report) {
    for (const schema of api.schemas) {
      const { node } = schema;
      if (node.get("type").text !== "integer" || schema.get("format").exists || node.parent?.key === "allOf") continue;
      report({
        at: node,
        deciding: schema.lacks("format"),
        because: node.get("type"),
        message: `The integer ${code(labelOf(node))} has no \`format\`.`,
      });
    }
  },
};
