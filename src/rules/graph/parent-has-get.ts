import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { providerPath } from "../sample.ts";
import { missingGet } from "./missing-get.ts";
import { pathItem } from "./sample-paths.ts";
import { unreadableTypes } from "./unreadable-types.ts";

export const parentHasGet: Rule = {
  id: "GRAPH-PARENT-NO-GET",
  title: "A parent can be read",
  statement:
    "A resource type under which children are created has a GET of its own, so that clients can tell whether the parent is there.",
  fix: "Add a GET operation at the parent's path.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  example: [
    { at: ["paths", `${providerPath}/racks/{rackName}/unlock`], bad: pathItem("post", "Racks_Unlock") },
    { at: ["paths", `${providerPath}/racks/{rackName}/slots/{slotName}`], bad: pathItem("put", "Slots_Create") },
  ],
  check(api, report) {
    for (const use of unreadableTypes(api, "parent")) {
      const message = `${code(use.operation.label)} creates a child of ${code(use.type)}, which has no GET.`;
      report({ ...missingGet(api, use), message });
    }
  },
};
