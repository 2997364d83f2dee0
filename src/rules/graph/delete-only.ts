import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { widgetPath } from "../sample.ts";
import { missingGet } from "./missing-get.ts";
import { pathItem } from "./sample-paths.ts";
import { unreadableTypes } from "./unreadable-types.ts";

export const deleteOnly: Rule = {
  id: "GRAPH-DELETE-ONLY",
  title: "What can be deleted can be read",
  statement:
    "A resource type that has a DELETE also has a GET, so that clients can see what they delete and whether it has gone.",
  fix: "Add a GET operation at this path.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  example: [{ at: ["paths", `${widgetPath}/locks/{lockName}`], bad: pathItem("delete", "Locks_Delete") }],
  check(api, report) {
    for (const use of unreadableTypes(api, "delete-only")) {
      const message = `${code(use.type)} can be deleted, but has no GET, PUT or PATCH.`;
      report({ ...missingGet(api, use), message });
    }
  },
};
