import type { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import type { Schema } from "../../api/schema.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { envelopesOf } from "./envelopes.ts";

/** For each name, what shows that the property is the standard one and not a namesake. */
const signs: Record<string, (field: Schema) => Node | undefined> = {
  sku: (field) => field.property("name")?.node,
  plan: (field) => field.property("publisher")?.node,
  identity: (field) =>
    (field.property("userAssignedIdentities") ?? (field.property("type") && field.property("principalId")))?.node,
  zones: (field) => (field.items?.type === "string" ? field.items.node : undefined),
  kind: (field) => (field.type === "string" ? field.get("type") : undefined),
};

export const bagHasNoEnvelopeFields: Rule = {
  id: "BAG-NO-ENVELOPE-FIELDS",
  title: "`sku`, `plan`, `identity`, `zones` and `kind` stand at the root",
  statement:
    "A resource's own `sku`, `plan`, managed `identity` and `zones` are at its root, where Resource Manager and Azure Policy read them, not in `properties`.",
  fix: "Move the property to the root of the resource.",
  severity: "blocking",
  lesser:
    "A `kind` that says what sort of resource this is should be at its root, where Resource Manager and Azure Policy read it, not in `properties`.",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["ArmResourcePropertiesBag"],
  example: [{ at: property("WidgetProperties", "zones"), bad: { type: "array", items: { type: "string" } } }],
  check(api, report) {
    for (const { resource, bag } of envelopesOf(api)) {
      for (const [name, signOf] of Object.entries(signs)) {
        const field = bag?.property(name);
        // A discriminator has to stand in the model whose subtypes it tells apart.
        const sign = field && bag?.get("discriminator").text !== name && signOf(field);
        if (!sign) continue;
        // No shape tells the standard `kind` from any other.
        const lesser = name === "kind";
        report({
          at: field.node,
          because: sign,
          lesser,
          message: `${code(name)} is inside the \`properties\` of ${code(resource.type)}.`,
        });
      }
    }
  },
};
