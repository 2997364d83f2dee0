import { fieldsOf, isFreeText } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const listing =
  /\b(?:possible|allowed|valid|supported|accepted|acceptable) values(?: are| include)?:? +['"`]?[A-Za-z][\w-]*['"`]?(?:,| or| and) +['"`]?[A-Za-z]/i;

export const listedValues: Rule = {
  id: "ENUM-FOR-LISTED-VALUES",
  title: "A set of values is an enum",
  statement:
    "A string whose description lists its possible values declares them as an `enum`, so that clients get constants and validation.",
  fix: "Add an `enum`, with `x-ms-enum` and `modelAsString: true`.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    {
      at: property("WidgetProperties", "size"),
      bad: { type: "string", description: "Allowed values are Small and Large." },
      good: { type: "string", enum: ["Small", "Large"], "x-ms-enum": { name: "Size", modelAsString: true } },
    },
  ],
  check(api, report) {
    for (const field of fieldsOf(api)) {
      if (!listing.test(field.says) || /separat|delimit/i.test(field.says) || !isFreeText(field)) continue;
      report({
        at: field.node,
        deciding: field.schema.lacks("enum"),
        because: [field.description, field.schema.get("type")],
        message: `The description of ${code(field.name)} lists its values, but it is not an enum.`,
      });
    }
  },
};
