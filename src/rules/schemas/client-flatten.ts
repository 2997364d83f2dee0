import { fieldsOf, labelOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import { Spec } from "../../api/spec.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

export const clientFlatten: Rule = {
  id: "NO-CLIENT-FLATTEN",
  title: "Nothing new is flattened",
  statement:
    "No property gains `x-ms-client-flatten`, which makes SDKs differ from the wire format and can never be taken back without breaking them.",
  fix: "Remove `x-ms-client-flatten`, unless SDKs have already shipped with it.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  example: [{ at: property("Gear", "properties", "x-ms-client-flatten"), bad: true }],
  check(api, report) {
    for (const { name, node } of fieldsOf(api)) {
      const at = node.get("x-ms-client-flatten");
      // The TypeSpec emitter adds it to every resource's bag by itself.
      if (!at.isTrue || (name === "properties" && Spec.of(node.document)?.isGenerated)) continue;
      report({
        at,
        message: `${code(name)} of ${code(labelOf(node.parent?.parent ?? node))} is flattened.`,
        edits: [{ at }],
      });
    }
  },
};
