import { isListOperation, pageItems } from "../../api/resource.ts";
import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { widgetPath } from "../sample.ts";
import { modelName } from "./model-difference.ts";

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
  lintDiff: [
    "PageableOperation",
    "XmsPageableForListCalls",
    "NextLinkPropertyMustExist",
    "XmsPageableMustHaveCorrespondingResponse",
  ],
  example: [{ at: ["paths", `${widgetPath}/gears`, "get", "x-ms-pageable"], good: { nextLinkName: "nextLink" } }],
  check(api, report) {
    for (const operation of api.operations) {
      const [page, pageable] = [operation.result, operation.node.get("x-ms-pageable")];
      if (!page) continue;
      const [name, operations] = [code(operation.label), [operation]];
      if (!pageable.exists && isListOperation(operation)) {
        const edits = page.property("nextLink") && [{ at: pageable, value: { nextLinkName: "nextLink" } }];
        const message = `${name} returns a list, but has no \`x-ms-pageable\`.`;
        report({ at: pageable, because: pageItems(page)?.get("type"), edits, operations, message });
      }
      const linkName = pageable.get("nextLinkName");
      if (!linkName.text || page.property(linkName.text)) continue;
      const message = `${name} pages by ${code(linkName.text)}, which ${modelName(page)} does not have.`;
      report({ at: linkName, deciding: page.lacks("properties", linkName.text), operations, message });
    }
  },
};
