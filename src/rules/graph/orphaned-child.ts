import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { providerPath } from "../sample.ts";
import { missingGet } from "./missing-get.ts";
import { pathItem } from "./sample-paths.ts";
import { unreadableTypes } from "./unreadable-types.ts";

export const orphanedChild: Rule = {
  id: "GRAPH-ORPHANED-CHILD",
  title: "A child has a parent",
  statement:
    "The parent of a child resource that can be created is declared in the same API version, or in another that is released with it.",
  fix: "Declare the parent resource, or correct its name in this path.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  // A readme's tag can take the parent from another version's folder.
  heuristic: true,
  example: [
    { at: ["paths", `${providerPath}/widget/{widgetName}/slots/{slotName}`], bad: pathItem("put", "Slots_Create") },
  ],
  check(api, report) {
    for (const use of unreadableTypes(api, "orphan")) {
      const message = `${code(use.path.type)} is a child of ${code(use.type)}, which has no operation in this version.`;
      report({ ...missingGet(api, use), message });
    }
  },
};
