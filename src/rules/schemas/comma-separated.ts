import { putFields, settable } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

export const commaSeparated: Rule = {
  id: "PLCY004",
  title: "A list is an array",
  statement:
    "A property of a PUT body does not pack a list into a comma-separated string, whose members Azure Policy cannot test.",
  fix: "Make it an array.",
  severity: "blocking",
  category: "schemas",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  example: [
    {
      at: property("WidgetProperties", "owners"),
      bad: { type: "string", description: "A comma-separated list of teams." },
      good: { type: "array", items: { type: "string" }, description: "The teams." },
    },
  ],
  check(api, report) {
    for (const { name, node, type, schema, says, description, step } of putFields(api)) {
      if (type !== "string" || !/\bcomma[- ](separated|delimited)|(separated|delimited) by (a )?commas?/i.test(says))
        continue;
      report({
        at: node,
        deciding: schema.get("type"),
        because: [description, settable(step)],
        message: `${code(name)} holds a comma-separated list in one string.`,
      });
    }
  },
};
