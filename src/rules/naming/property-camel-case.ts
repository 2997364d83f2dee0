import { fieldsOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import { wordsOf } from "../../api/secret-names.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

export const propertyCamelCase: Rule = {
  id: "PROPERTY-NAME-CAMEL-CASE",
  title: "Property names are camelCase",
  statement:
    "A property's name starts with a small letter and has no underscore. The name is on the wire, so it cannot be put right later.",
  fix: "Rename it.",
  severity: "blocking",
  lesser: "A property's name should have no hyphen and no run of more than three capitals.",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["DefinitionsPropertiesNamesCamelCase"],
  example: [
    { at: property("GearProperties", "tooth_shape"), bad: { type: "string" } },
    { at: property("GearProperties", "toothShape"), good: { type: "string" } },
  ],
  check(api, report) {
    for (const { name, node } of fieldsOf(api)) {
      // Names such as `@odata.type` and `x5t#S256` belong to other standards.
      if (/[^\w-]/.test(name)) continue;
      const isPlain = /^[A-Z]|_/.test(name);
      if (!isPlain && !/-|[A-Z]{4}(?![a-z])/.test(name)) continue;
      const better = wordsOf(name)
        .join(" ")
        .replace(/ (.)/g, (_, letter: string) => letter.toUpperCase());
      report({
        at: node,
        message: `${code(name)} is not camelCase.`,
        ...(better && { fix: `Rename it to ${code(better)}.` }),
        ...(!isPlain && { lesser: true }),
      });
    }
  },
};
