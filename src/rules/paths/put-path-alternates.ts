import { isTemplate } from "../../api/arm-path.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { putOf, widgetPath } from "../sample.ts";
import { armPathsOf, misplacedNameOf } from "./arm-paths.ts";

export const putPathAlternates: Rule = {
  id: "RPC-Put-V1-02",
  title: "A PUT's path is pairs of type and name",
  statement: "After the provider's namespace, the path of a PUT has types and names in turn, and ends in a name.",
  fix: "Write the path as `/{type}/{name}` pairs; name a singleton `default`.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["EvenSegmentedPathForPutOperation", "PathContainsResourceType", "PathForNestedResource"],
  example: [{ at: ["paths", `${widgetPath}/settings`], bad: putOf("Gear") }],
  check(api, report) {
    for (const entry of armPathsOf(api)) {
      const put = entry.operations.find(({ method }) => method === "put");
      const misplaced = put && misplacedNameOf(entry);
      const last = entry.segments.at(-1) ?? "";
      if (!put || (!misplaced && (entry.isInstance || isTemplate(last)))) continue;
      const fault = misplaced
        ? `has ${code(misplaced)} where a type belongs`
        : `ends in ${code(last)} where a name belongs`;
      report({
        at: entry.node,
        because: put.node,
        operations: [put],
        message: `The path of ${code(put.label)} ${fault}.`,
      });
    }
  },
};
