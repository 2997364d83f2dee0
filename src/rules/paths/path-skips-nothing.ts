import { code } from "../../api/phrases.ts";
import { resourcesOfType } from "../lifecycle/gaps.ts";
import type { Rule } from "../rule.ts";
import { model, providerPath } from "../sample.ts";
import { armPathsOf, misplacedNameOf } from "./arm-paths.ts";

export const pathSkipsNothing: Rule = {
  id: "PATH-NO-SKIPPED-SEGMENT",
  title: "A path names every resource on its way",
  statement: "In a path, each type is followed by a name before the next type, and each name follows a type.",
  fix: "Add the missing type or name.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["PathContainsResourceType", "PathForNestedResource"],
  example: [
    {
      at: ["paths", `${providerPath}/widgets/gears/{gearName}`],
      bad: {
        get: { operationId: "Gears_Find", responses: { 200: { description: "The gear.", schema: model("Gear") } } },
      },
    },
  ],
  check(api, report) {
    for (const entry of armPathsOf(api)) {
      const { node, operations, segments, isInstance, type } = entry;
      // The paths of PUTs and of actions have rules of their own.
      if (operations.some(({ method }) => method === "put" || method === "post")) continue;
      const misplaced = misplacedNameOf(entry);
      const [child] = isInstance ? resourcesOfType(api, `${type}/${segments.at(-1)}`) : [];
      if (misplaced)
        report({ at: node, operations, message: `This path has ${code(misplaced)} where a type belongs.` });
      else if (child) {
        report({
          at: node,
          because: child.pathNode,
          operations,
          message: `This path leads to ${code(child.type)} without naming its parent.`,
        });
      }
    }
  },
};
