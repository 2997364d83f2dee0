import { putFields, settable } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

export const enumOverBoolean: Rule = {
  id: "ENUM-OVER-BOOLEAN",
  title: "A setting is an enum rather than a boolean",
  statement:
    "A setting in a PUT body is an extensible enum rather than a boolean, which cannot gain a third state without a breaking change.",
  fix: "Unless it can only ever be yes or no, use an enum such as `Enabled` and `Disabled`.",
  severity: "suggestion",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  lintDiff: ["EnumInsteadOfBoolean"],
  example: [
    {
      at: property("WidgetProperties", "backup"),
      bad: { type: "boolean" },
      good: { type: "string", enum: ["Enabled", "Disabled"], "x-ms-enum": { name: "Backup", modelAsString: true } },
    },
  ],
  check(api, report) {
    for (const { name, node, type, schema, step } of putFields(api)) {
      if (type !== "boolean") continue;
      report({
        at: node,
        deciding: schema.get("type"),
        because: settable(step),
        message: `${code(name)} is a boolean, so it can never gain a third state.`,
      });
    }
  },
};
