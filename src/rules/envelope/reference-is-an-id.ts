import { code } from "../../api/phrases.ts";
import { Schema } from "../../api/schema.ts";
import { isObject } from "../../source/json.ts";
import { isCommonType } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

export const referenceIsAnId: Rule = {
  id: "REFERENCE-IS-RESOURCE-ID",
  title: "Another resource is named by its id",
  statement:
    "A model refers to another Azure resource by one full resource id, not by separate subscription, resource group and name.",
  fix: 'Replace the parts with one property that has `"format": "arm-id"`.',
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    { at: property("WidgetProperties", "vaultResourceGroup"), bad: { type: "string" } },
    { at: property("WidgetProperties", "vaultName"), bad: { type: "string" } },
  ],
  check(api, report) {
    for (const { node } of api.schemas) {
      const members = node.get("properties");
      if (!isObject(members.value) || isCommonType(node)) continue;
      for (const key of Object.keys(members.value)) {
        const stem = /^(.*)resourceGroup(Name)?$/i.exec(key)?.[1];
        if (stem === undefined) continue;
        const partners = stem ? [`${stem}Name`, `${stem}ResourceName`] : ["resourceName"];
        const [at, name] = [members.get(key), partners.find((partner) => members.has(partner))];
        if (
          !name ||
          new Schema(at).is("readOnly") ||
          members.has(`${stem}Id`) ||
          members.has(stem ? `${stem}ResourceId` : "resourceId")
        )
          continue;
        report({ at, because: members.get(name), message: `${code(key)} and ${code(name)} name a resource in parts.` });
      }
    }
  },
};
