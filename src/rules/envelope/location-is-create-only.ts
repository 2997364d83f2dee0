import { code } from "../../api/phrases.ts";
import { isUpdatable } from "../../api/visibility.ts";
import { isCommonType } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { envelopesOf } from "./envelopes.ts";

const location = { type: "string", description: "The region in which the gear lives." };
const fixed = ["read", "create"];

export const locationIsCreateOnly: Rule = {
  id: "LOCATION-CREATE-ONLY",
  title: "`location` is fixed at creation",
  statement:
    "The `location` of a resource that clients create, or of a base model for resources, has `x-ms-mutability: [read, create]`, since Resource Manager refuses a write that changes it.",
  fix: 'Extend `TrackedResource` from the common types, or add `"x-ms-mutability": ["read", "create"]`.',
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  lintDiff: ["LocationMustHaveXmsMutability"],
  example: [{ at: property("Gear", "location"), bad: location, good: { ...location, "x-ms-mutability": fixed } }],
  check(api, report) {
    // One that a PATCH body shares is RPC-Patch-V1-02's to report.
    const bodies = api.resources.flatMap(({ patch }) => patch?.body?.schema ?? []).filter(({ opaque }) => !opaque);
    const patched = new Set(bodies.map((body) => body.property("location")?.node.value));
    const because = bodies.map((body) => body.property("location")?.node ?? body.lacks("properties", "location"));
    const created = envelopesOf(api).flatMap(({ resource, root }) =>
      resource.put ? [{ root, name: resource.type }] : [],
    );
    const bases = api.specs
      .flatMap(({ definitions }) => definitions)
      .filter(({ node }) => /^(Tracked)?Resource$/.test(node.key) && !isCommonType(node));
    for (const { root, name } of [...created, ...bases.map((root) => ({ root, name: root.node.key }))]) {
      const declared = root.property("location");
      if (declared?.type !== "string" || !isUpdatable(declared) || patched.has(declared.node.value)) continue;
      const at = declared.node;
      report({
        at,
        deciding: [declared.fact("x-ms-mutability"), declared.fact("readOnly")],
        because,
        message: `The \`location\` of ${code(name)} is declared as updatable.`,
        ...(!at.has("$ref") && { edits: [{ at: at.get("x-ms-mutability"), value: fixed }] }),
      });
    }
  },
};
