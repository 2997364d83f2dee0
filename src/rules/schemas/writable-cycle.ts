import { labelOf, putFields, settable } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { model, property } from "../sample.ts";

export const writableCycle: Rule = {
  id: "SCHEMA-WRITABLE-CYCLE",
  title: "A PUT body does not contain itself",
  statement:
    "No writable property of a PUT body leads back to a model that holds it, since such a body has no bound on its depth.",
  fix: "Refer to the other by resource id, or make the property read-only.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    { at: property("WidgetProperties", "spare"), bad: model("Widget"), good: { type: "string", format: "arm-id" } },
  ],
  check(api, report) {
    for (const { name, node, step } of putFields(api)) {
      const target = step.schema.items ?? step.schema.values ?? step.schema;
      const { value } = target.definition;
      let holder = step.from;
      while (holder && holder.schema.definition.value !== value) holder = holder.from;
      if (!holder) continue;
      report({
        at: node,
        deciding: target.definition,
        because: settable(step),
        message: `${code(name)} leads back to ${code(labelOf(target.definition))}, which holds it.`,
      });
    }
  },
};
