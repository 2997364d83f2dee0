import { code } from "../../api/phrases.ts";
import { isCommonType } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

export const modelPascalCase: Rule = {
  id: "MODEL-NAME-PASCAL-CASE",
  title: "Model names are PascalCase",
  statement:
    "A model's name starts with a capital and has no underscore, hyphen or space, since it becomes the name of a type.",
  fix: "Rename it, with the references to it.",
  severity: "warning",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  example: [
    { at: definition("gear_box"), bad: { type: "object" } },
    { at: definition("GearBox"), good: { type: "object" } },
  ],
  check(api, report) {
    // The common types have published such names for good.
    for (const spec of api.specs.filter(({ root }) => !isCommonType(root))) {
      for (const { node } of spec.definitions)
        if (/^[a-z]|[_ -]/.test(node.key)) report({ at: node, message: `${code(node.key)} is not PascalCase.` });
    }
  },
};
