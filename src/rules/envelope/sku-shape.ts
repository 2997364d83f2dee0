import { code } from "../../api/phrases.ts";
import { travelsIn } from "../../api/visibility.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { rootsOf } from "./envelopes.ts";

export const skuShape: Rule = {
  id: "SKU-SHAPE",
  title: "`sku` has the standard shape",
  statement: "A resource's `sku` is an object with a string `name`.",
  fix: "Use `Sku` of the common types.",
  severity: "blocking",
  lesser:
    "A resource's `sku` should require its `name`, and otherwise have only `tier`, `size`, `family` and `capacity`.",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["InvalidSkuModel"],
  example: [
    {
      at: property("Widget", "sku"),
      bad: { type: "string" },
      good: { type: "object", required: ["name"], properties: { name: { type: "string" } } },
    },
  ],
  check(api, report) {
    for (const { root, name: owner } of rootsOf(api)) {
      const sku = root.property("sku");
      if (!sku) continue;
      const [name, subject] = [sku.property("name"), `The \`sku\` of ${owner}`];
      if (!name) {
        report({
          at: sku.definition,
          deciding: sku.lacks("properties", "name"),
          message: `${subject} has no \`name\`.`,
        });
        continue;
      }
      if (name.type && name.type !== "string")
        report({ at: name.get("type"), message: `${subject} has a \`name\` that is not a string.` });
      // Resource Manager can still read a SKU that has either of the next two faults.
      else if (!sku.required.has("name") && travelsIn("request", sku) && travelsIn("request", name)) {
        report({
          at: name.node,
          deciding: sku.lacksItem("required", "name"),
          lesser: true,
          lintDiff: [],
          message: `${subject} does not require its \`name\`.`,
        });
      }
      for (const [key, { node }] of sku.properties) {
        if (!/^(name|tier|size|family|capacity)$/.test(key))
          report({
            at: node,
            lesser: true,
            message: `${subject} has ${code(key)}, which is not a field of a SKU.`,
          });
      }
    }
  },
};
