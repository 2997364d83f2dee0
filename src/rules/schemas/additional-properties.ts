import { isProperty } from "../../api/declared-schemas.ts";
import { keysOf } from "../../api/fact.ts";
import { labelOf } from "../../api/fields.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";

const userData =
  /(tags?|labels|annotations|metadata|headers?|query|variables|env|parameters|values|secrets?|secret\w*Volume|selectors?|identities|delegatedResources)$/i;
const describedAsUserData =
  /\b(user|customer)[- ](defined|provided|specified|supplied)|\bcustom\b|\btags\b|\blabels\b|\b(arbitrary|free-?form)\b/i;

export const holdsUserData = (name: string, description: string) =>
  userData.test(name) || describedAsUserData.test(description);

export const additionalProperties: Rule = {
  id: "RPC-Put-V1-23",
  title: "Dictionaries are for the user's own data",
  statement:
    "`additionalProperties` is used only where users choose the keys, as with tags. Keys that the service defines are properties, which clients and Azure Policy can see.",
  fix: "Declare the known keys as properties, or use an array of named objects.",
  severity: "warning",
  category: "schemas",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  lintDiff: ["AvoidAdditionalProperties"],
  example: [
    {
      at: property("WidgetProperties", "limits"),
      bad: { type: "object", additionalProperties: { type: "number" } },
      good: { type: "object", properties: { speed: { type: "number" } } },
    },
  ],
  check(api, report) {
    for (const { node } of api.schemas) {
      const at = node.get("additionalProperties");
      if (!at.value || (node.key === "additionalProperties" && !isProperty({ node }))) continue;
      const [label, description] = [labelOf(node), node.get("description")];
      if (holdsUserData(label, description.text ?? "")) continue;
      report({ at, because: keysOf(node), message: `${code(label)} takes keys that the spec does not name.` });
    }
  },
};
