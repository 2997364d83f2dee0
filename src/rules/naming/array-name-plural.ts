import { fieldsOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import { wordsOf } from "../../api/secret-names.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const collective =
  /(s|list|array|set|data|info|collection|chain|history|children|criteria|people|matrix|range|path|order|config|configuration|value|content|log|command|payload|information|summary|context|match|storage|script|report|visibility|inventory|catalog|schedule|timeline|evidence|^per|^by)$/;
const hasNoPlural = /(ed|ing|ble|^on|^of|^to|^in|^from|^(in|ex)clude|^add|^remove|^drop|^allow|^deny|^read|^write)$/;
const strings = { type: "array", items: { type: "string" } };

export const arrayNamePlural: Rule = {
  id: "ARRAY-NAME-PLURAL",
  title: "An array's name is plural",
  statement: "The name of an array property is a plural or a collective noun, so that it does not read as one value.",
  fix: "Rename it to the plural.",
  severity: "warning",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    { at: property("WidgetProperties", "owner"), bad: strings },
    { at: property("WidgetProperties", "owners"), good: strings },
  ],
  check(api, report) {
    for (const { name, node, type, schema } of fieldsOf(api)) {
      if (type !== "array" || /s\d*$/.test(name)) continue;
      // The noun may come first, as in `portsToOpen`; a verb or a preposition has no plural.
      const words = wordsOf(name);
      if (words.some((word) => collective.test(word)) || hasNoPlural.test(words.at(-1) ?? "")) continue;
      report({
        at: node,
        because: schema.get("type"),
        message: `${code(name)} is an array, but its name is singular.`,
      });
    }
  },
};
