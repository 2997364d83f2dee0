import { isUpdatable } from "../../api/visibility.ts";
import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { envelopesOf } from "./envelopes.ts";

const location = { type: "string", description: "The region in which the gear lives." };
const fixed = ["read", "create"];

export const locationIsCreateOnly: Rule = {
  id: "LOCATION-CREATE-ONLY",
  title: "`location` is fixed at creation",
  statement:
    "The `location` of a resource that clients create has `x-ms-mutability: [read, create]`, since Resource Manager refuses a write that changes it.",
  fix: 'Extend `TrackedResource` from the common types, or add `"x-ms-mutability": ["read", "create"]`.',
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  lintDiff: ["LocationMustHaveXmsMutability"],
  example: [{ at: property("Gear", "location"), bad: location, good: { ...location, "x-ms-mutability": fixed } }],
  check(api, report) {
    for (const { resource, root } of envelopesOf(api)) {
      const declared = resource.put && root.property("location");
      if (declared?.type !== "string" || !isUpdatable(declared)) continue;
      const at = declared.node;
      report({
        at,
        deciding: [declared.fact("x-ms-mutability"), declared.fact("readOnly")],
        message: `The \`location\` of ${code(resource.type)} is declared as updatable.`,
        ...(!at.has("$ref") && { edits: [{ at: at.get("x-ms-mutability"), value: fixed }] }),
      });
    }
  },
};
