import { keysOf } from "../../api/fact.ts";
import { labelOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

export const enumNoEmptyValue: Rule = {
  id: "ENUM-NO-EMPTY-VALUE",
  title: "No enum value is blank",
  statement: "An enum has no empty or blank value, from which an SDK cannot make a constant's name.",
  fix: "Remove it, or use a word such as `None`.",
  severity: "blocking",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["EnumMustNotHaveEmptyValue"],
  example: [{ at: definition("Color", "enum"), bad: ["Red", ""], good: ["Red", "None"] }],
  check(api, report) {
    for (const { node } of api.schemas) {
      if (!node.has("enum")) continue;
      const named = node
        .at("x-ms-enum", "values")
        .children()
        .filter((entry) => entry.get("name").text?.trim());
      for (const at of node.get("enum").children()) {
        if (at.text?.trim() !== "" || named.some((entry) => entry.get("value").text === at.text)) continue;
        report({ at, because: keysOf(node), message: `The enum ${code(labelOf(node))} has a blank value.` });
      }
    }
  },
};
