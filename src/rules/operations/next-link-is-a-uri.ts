import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { isCommonType } from "./kinds.ts";
import { modelName } from "./model-difference.ts";

export const nextLinkIsAUri: Rule = {
  id: "NEXTLINK-IS-URI",
  title: "The link to the next page is a URI",
  statement: "The property that `x-ms-pageable` names as the link to the next page has `format: uri`.",
  fix: 'Add `"format": "uri"`.',
  severity: "warning",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  example: [{ at: property("GearList", "nextLink", "format"), good: "uri" }],
  check(api, report) {
    for (const operation of api.operations) {
      const [page, name] = [operation.result, operation.node.at("x-ms-pageable", "nextLinkName")];
      const link = name.text ? page?.property(name.text) : undefined;
      if (!page || !link || /^ur[il]$/.test(link.get("format").text ?? "") || isCommonType(link.node)) continue;
      report({
        at: link.node,
        deciding: link.fact("format"),
        because: name,
        operations: [operation],
        message: `The link ${code(link.node.key)} of ${modelName(page)} is not declared as a URI.`,
        edits: [{ at: link.node.get("format"), value: "uri" }],
      });
    }
  },
};
