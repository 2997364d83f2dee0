import { code } from "../../api/phrases.ts";
import { mutabilityOf } from "../../api/visibility.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { envelopesOf } from "./envelopes.ts";

export const zonesShape: Rule = {
  id: "ZONES-SHAPE",
  title: "`zones` is a list of strings, fixed at creation",
  statement: "A resource's `zones` is an array of strings.",
  fix: 'Declare an array of strings with `"x-ms-mutability": ["read", "create"]`.',
  severity: "blocking",
  lesser: "A resource's `zones` should say, by `x-ms-mutability` or `readOnly`, when it can be set.",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  example: [
    {
      at: property("Widget", "zones"),
      bad: { type: "string" },
      good: { type: "array", items: { type: "string" }, "x-ms-mutability": ["read", "create"] },
    },
  ],
  check(api, report) {
    for (const { resource, root } of envelopesOf(api)) {
      const zones = root.property("zones");
      if (!zones?.type) continue;
      const [at, subject] = [zones.node, `The \`zones\` of ${code(resource.type)}`];
      const wrong =
        zones.type === "array"
          ? zones.items?.type === "string"
            ? undefined
            : zones.items?.get("type")
          : zones.get("type");
      if (wrong?.exists) report({ at, deciding: wrong, message: `${subject} is not an array of strings.` });
      else if (resource.put && !zones.is("readOnly") && !mutabilityOf(zones)) {
        // Some services can move a resource between zones.
        const deciding = [zones.lacks("x-ms-mutability"), zones.fact("readOnly")] as const;
        report({
          at,
          deciding,
          detail: "mutability",
          lesser: true,
          message: `${subject} does not say whether it can change after creation.`,
        });
      }
    }
  },
};
