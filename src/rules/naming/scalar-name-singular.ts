import { fieldsOf, isFreeText } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

/** Most plurals, such as `details` or `credentials`, name one value well enough. These never do. */
const ofMany = /(^(ids|names|uris|urls|addresses)|[a-z](Ids|IDs|Names|Uris|URIs|Urls|URLs|Addresses))$/;

export const scalarNameSingular: Rule = {
  id: "SCALAR-NAME-SINGULAR",
  title: "A string's name is singular",
  statement: "A string is not named for several ids, names or addresses, so that it does not read as an array.",
  fix: "Make it an array if it holds several, and otherwise rename it to the singular.",
  severity: "warning",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    {
      at: property("WidgetProperties", "ownerIds"),
      bad: { type: "string" },
      good: { type: "array", items: { type: "string" } },
    },
  ],
  check(api, report) {
    for (const field of fieldsOf(api)) {
      const { name, node, schema, says } = field;
      // A list that is described as packed into a string is PLCY004's to report.
      if (!isFreeText(field) || !ofMany.test(name) || /comma|separated|delimited/i.test(says)) continue;
      report({
        at: node,
        deciding: schema.get("type"),
        because: schema.fact("description"),
        message: `${code(name)} is one string, but its name is plural.`,
      });
    }
  },
};
