import { code } from "../../api/phrases.ts";
import { targetOf } from "../../api/reference.ts";
import { referencesIn } from "../../api/references-in.ts";
import type { Rule } from "../rule.ts";
import { model, property } from "../sample.ts";

export const refRemote: Rule = {
  id: "REF-REMOTE",
  title: "References stay in the repository",
  statement: "A `$ref` names a file in the repository, not a URL, whose content can change without a review.",
  fix: "Copy the file into the repository and refer to it by a relative path.",
  severity: "warning",
  category: "validity",
  perspective: "security",
  profile: "any",
  example: [
    {
      at: property("WidgetProperties", "color"),
      bad: { $ref: "https://example.com/color.json" },
      good: model("Color"),
    },
  ],
  check(api, report) {
    for (const holder of api.ownDocuments.flatMap(referencesIn)) {
      const target = targetOf(holder.document, holder.ref ?? "");
      if (!("problem" in target) || target.problem !== "remote") continue;
      const [url = ""] = target.file.split("#");
      report({
        at: holder.get("$ref"),
        element: `$ref ${url}`,
        message: `${code(url)} is never fetched, so what it holds was not reviewed.`,
      });
    }
  },
};
