import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { envelopesOf } from "./envelopes.ts";

const audit =
  /^(created|creation|(last)?(modified|updated))(At|On|By|Time|Date|DateTime|Timestamp)(Utc)?$|^(timeCreated|lastModified)$/i;

export const bagHasNoSystemData: Rule = {
  id: "BAG-NO-SYSTEM-DATA",
  title: "`properties` does not repeat `systemData`",
  statement:
    "A resource that has `systemData` does not say again, in `properties`, when or by whom it was created or last changed.",
  fix: "Remove the property; clients read `systemData`.",
  severity: "blocking",
  category: "resources",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [
    { at: property("WidgetProperties", "createdAt"), bad: { type: "string", format: "date-time", readOnly: true } },
  ],
  check(api, report) {
    for (const { resource, root, bag } of envelopesOf(api)) {
      const systemData = root.property("systemData");
      if (!systemData || !bag) continue;
      for (const [name, field] of bag.properties) {
        if (!audit.test(name) || !field.is("readOnly")) continue;
        report({
          at: field.node,
          because: [systemData.node, field.get("readOnly")],
          message: `${code(name)} repeats what the \`systemData\` of ${code(resource.type)} says.`,
        });
      }
    }
  },
};
