import { code } from "../../api/phrases.ts";
import { isListOperation, pageItems } from "../../api/resource.ts";
import type { Rule } from "../rule.ts";
import { widgetPath } from "../sample.ts";
import { armPathOf } from "./kinds.ts";
import { modelName } from "./model-difference.ts";

const ofPaging = ["PageableOperation", "XmsPageableForListCalls"];
const ofLink = [
  "NextLinkPropertyMustExist",
  "XmsPageableMustHaveCorrespondingResponse",
  "GetCollectionOnlyHasValueAndNextLink",
];

export const listIsPaged: Rule = {
  id: "RPC-Get-V1-13",
  title: "Lists are paged",
  statement:
    "A list has `x-ms-pageable`, and the link that it names is a property of the response. Without these, SDKs stop at the first page.",
  fix: 'Add `"x-ms-pageable": { "nextLinkName": "nextLink" }`, and `nextLink` to the response.',
  severity: "blocking",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: [...ofPaging, ...ofLink],
  example: [{ at: ["paths", `${widgetPath}/gears`, "get", "x-ms-pageable"], good: { nextLinkName: "nextLink" } }],
  check(api, report) {
    for (const operation of api.operations) {
      const [page, pageable] = [operation.result, operation.node.get("x-ms-pageable")];
      if (!page) continue;
      const [name, operations] = [code(operation.label), [operation]];
      const link = page.property("nextLink");
      // Outside a provider's paths, only the link tells a list.
      const isPlainList = operation.method === "get" && !armPathOf(operation) && !!link && !!pageItems(page);
      if (!pageable.exists && (isListOperation(operation) || isPlainList)) {
        const edits = link && [{ at: pageable, value: { nextLinkName: "nextLink" } }];
        const message = `${name} returns a list, but has no \`x-ms-pageable\`.`;
        report({
          at: pageable,
          because: [pageItems(page)?.get("type"), isPlainList ? link.node : undefined],
          lintDiff: link ? ofPaging : [...ofPaging, "GetCollectionOnlyHasValueAndNextLink"],
          edits,
          operations,
          message,
        });
      }
      const linkName = pageable.get("nextLinkName");
      if (!linkName.text || page.property(linkName.text)) continue;
      const message = `${name} pages by ${code(linkName.text)}, which ${modelName(page)} does not have.`;
      report({
        at: linkName,
        deciding: page.lacks("properties", linkName.text),
        lintDiff: ofLink,
        operations,
        message,
      });
    }
  },
};
