import { putFields, settable } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const range = /\b(?:between|range(?: of| is| from)?:?|ranges from) \[?(-?\d+) ?(?:and|to|-|,) ?(-?\d+)\b(?![.,]\d)/i;
const speed = { type: "integer", format: "int32", description: "Between 1 and 10." };

export const integerRange: Rule = {
  id: "INTEGER-RANGE-DECLARED",
  title: "A known range is declared",
  statement:
    "A writable integer whose description gives a range has `minimum` and `maximum`, so that a bad value is refused before it is sent.",
  fix: "Add `minimum` and `maximum`.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [{ at: property("WidgetProperties", "speed"), bad: speed, good: { ...speed, minimum: 1, maximum: 10 } }],
  check(api, report) {
    for (const { name, node, type, schema, says, description, step } of putFields(api)) {
      const [, low, high] = (type === "integer" && range.exec(says)) || [];
      if (!low || !high || ["minimum", "maximum", "enum"].some((key) => schema.get(key).exists)) continue;
      report({
        at: node,
        deciding: [schema.lacks("minimum"), schema.lacks("maximum")],
        because: [description, schema.get("type"), settable(step)],
        message: `${code(name)} is said to lie between ${low} and ${high}, but declares no bounds.`,
      });
    }
  },
};
