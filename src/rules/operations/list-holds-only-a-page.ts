import { code } from "../../api/phrases.ts";
import { isListOperation, pageFact, pageItems } from "../../api/resource.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { armPathOf, operationsBy } from "./kinds.ts";

export const listHoldsOnlyAPage: Rule = {
  id: "RPC-Get-V1-09",
  title: "A list returns only `value` and `nextLink`",
  statement:
    "A list returns an object with the array `value`, the link to the next page, and nothing else, since Resource Manager merges pages from several regions.",
  fix: "Return `{ value, nextLink }` and move anything else elsewhere.",
  severity: "blocking",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["GetCollectionOnlyHasValueAndNextLink"],
  example: [{ at: property("GearList", "count"), bad: { type: "integer", format: "int32" } }],
  check(api, report) {
    const ofResources = new Set(api.resources.flatMap(({ lists }) => lists.map(({ operation }) => operation)));
    for (const operation of operationsBy(api, "get")) {
      const page = operation.result;
      const next = armPathOf(operation)?.isInstance === false ? page?.property("nextLink") : undefined;
      if (!page || !(ofResources.has(operation) || isListOperation(operation) || next)) continue;
      const [name, operations] = [code(operation.label), [operation]];
      if (!pageItems(page)) {
        report({
          at: page.node,
          deciding: pageFact(page),
          because: next?.node,
          operations,
          message: `${name} lists resources, but not in an array called \`value\`.`,
        });
        continue;
      }
      const link = operation.node.at("x-ms-pageable", "nextLinkName");
      for (const [key, { node }] of page.properties) {
        if (key === "value" || key === "nextLink" || key === link.text) continue;
        report({
          at: node,
          because: link,
          operations,
          message: `The page that ${name} returns also has ${code(key)}.`,
        });
      }
    }
  },
};
