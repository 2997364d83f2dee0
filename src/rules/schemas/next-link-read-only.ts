import { fieldsOf, labelOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import { Spec } from "../../api/spec.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

export const nextLinkReadOnly: Rule = {
  id: "SCHEMA-NEXTLINK-READONLY",
  title: "The link to the next page is read-only",
  statement: "The `nextLink` of a page has `readOnly: true`, since only the service sets it.",
  fix: 'Add `"readOnly": true`.',
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  example: [{ at: property("GearList", "nextLink", "readOnly"), good: true }],
  check(api, report) {
    for (const { name, node, schema } of fieldsOf(api)) {
      // TypeSpec's own page template leaves it out.
      if (name !== "nextLink" || schema.is("readOnly") || Spec.of(node.document)?.isGenerated) continue;
      report({
        at: node,
        deciding: schema.fact("readOnly"),
        message: `The \`nextLink\` of ${code(labelOf(node.parent?.parent ?? node))} is not read-only.`,
        edits: [{ at: node.get("readOnly"), value: true }],
      });
    }
  },
};
