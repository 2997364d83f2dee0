import { distance } from "fastest-levenshtein";
import { isTemplate } from "../../api/arm-path.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { providerPath } from "../sample.ts";
import { missingGet } from "./missing-get.ts";
import { pathItem } from "./sample-paths.ts";
import { typeUsesOf, unreadableTypes } from "./unreadable-types.ts";

const isNearly = (a: string, b: string) => distance(a.toLowerCase(), b.toLowerCase()) <= 2;

export const unreachableOperation: Rule = {
  id: "GRAPH-UNREACHABLE-OPERATION",
  title: "An action has a resource to act on",
  statement:
    "An action stands on a resource type that the API can create, read or list, so that clients can learn a name to call it with.",
  fix: "Declare the resource, or correct its name in this path.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  // The name may come from another version's folder.
  heuristic: true,
  example: [{ at: ["paths", `${providerPath}/widget/{widgetName}/stop`], bad: pathItem("post", "Widgets_Stop") }],
  check(api, report) {
    for (const use of unreadableTypes(api, "actions")) {
      // A fixed name needs no looking up, and the parts of a resource are named in its body.
      const isMisspelt = typeUsesOf(api).some(({ type, own }) => own.length > 0 && isNearly(type, use.type));
      if (!isTemplate(use.path.segments.at(-2) ?? "") || (use.path.segments.length > 3 && !isMisspelt)) continue;
      const message = `${code(use.operation.label)} acts on ${code(use.type)}, which nothing in this version creates, reads or lists.`;
      report({ ...missingGet(api, use), message });
    }
  },
};
