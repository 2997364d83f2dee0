import { fieldsOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const entraId = /(tenant|client|principal|object|subscription|app|application)Ids?$/i;

export const uuidFormat: Rule = {
  id: "FORMAT-UUID-AVOID",
  title: "Identifiers are not GUIDs",
  statement:
    "A property has `format: uuid` only when it is a Microsoft Entra identifier or a subscription id. People cannot read or choose a GUID.",
  fix: "Refer to it by name or by resource id.",
  severity: "suggestion",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  lintDiff: ["GuidUsage"],
  example: [
    {
      at: property("WidgetProperties", "factoryId"),
      bad: { type: "string", format: "uuid" },
      good: { type: "string", format: "arm-id" },
    },
  ],
  check(api, report) {
    for (const { name, node, schema, says } of fieldsOf(api)) {
      const format = schema.get("format");
      if (format.text !== "uuid" || entraId.test(name) || /\b(entra|aad|active directory|tenant)\b/i.test(says))
        continue;
      report({ at: node, deciding: format, message: `${code(name)} is a GUID.` });
    }
  },
};
