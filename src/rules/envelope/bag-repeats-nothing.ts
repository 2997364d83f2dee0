import { code } from "../../api/phrases.ts";
import type { Schema } from "../../api/schema.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { envelopesOf } from "./envelopes.ts";

/** The bag, and each `properties` directly within the one before. */
function layersOf(bag: Schema | undefined): Schema[] {
  const layers = new Map<unknown, Schema>();
  for (let layer = bag; layer && !layers.has(layer.definition.value); layer = layer.property("properties"))
    layers.set(layer.definition.value, layer);
  return [...layers.values()];
}

export const bagRepeatsNothing: Rule = {
  id: "RPC-Put-V1-09",
  title: "`properties` does not repeat the root's fields",
  statement:
    "A resource's `properties` has no `id`, `name`, `type`, `location`, `tags`, `managedBy` or `systemData`: these belong to the root, and clash with it in SDKs that flatten the two.",
  fix: "Remove the property, or give it a name that says what it is, such as `displayName`.",
  severity: "blocking",
  lesser:
    "A resource's `properties`, and any `properties` within them, should not use the name of a standard root field, even one that its root does not have yet.",
  category: "resources",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["ArmResourcePropertiesBag", "SystemDataInPropertiesBag"],
  example: [{ at: property("WidgetProperties", "name"), bad: { type: "string" } }],
  check(api, report) {
    for (const { resource, root, bag } of envelopesOf(api)) {
      for (const [depth, layer] of layersOf(bag).entries())
        for (const name of ["id", "name", "type", "location", "tags", "managedBy", "systemData"]) {
          const field = layer.property(name);
          if (!field) continue;
          // Where the root has no such field there is no clash, and the name may mean something else.
          const lesser = depth > 0 || !root.property(name);
          report({
            at: field.node,
            lesser,
            lintDiff: [name === "systemData" ? "SystemDataInPropertiesBag" : "ArmResourcePropertiesBag"],
            message: `The \`properties\` of ${code(resource.type)} have ${code(name)}, which ${lesser ? "is the name of a standard root field" : "is a field of the root"}.`,
          });
        }
    }
  },
};
