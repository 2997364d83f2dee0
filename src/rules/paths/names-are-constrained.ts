import { parameterFor } from "../lifecycle/gaps.ts";
import { isCommonType } from "../operations/kinds.ts";
import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { armPathsOf } from "./arm-paths.ts";

export const namesAreConstrained: Rule = {
  id: "PREFLIGHT-005",
  title: "Resource names have a pattern",
  statement:
    "The path parameter that names a resource has a `pattern` or an `enum`, so that a bad name is refused before a deployment starts.",
  fix: "Add the `pattern` that the service enforces.",
  severity: "warning",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["ResourceNameRestriction"],
  example: [{ at: ["parameters", "GearName", "pattern"], good: "^[a-z][a-z0-9-]*$" }],
  check(api, report) {
    for (const entry of armPathsOf(api)) {
      const { operations, segments, isInstance, type } = entry;
      // Only where the name is chosen does a constraint prevent anything.
      const put = operations.find(({ method }) => method === "put");
      const parameter = put && isInstance ? parameterFor(put, segments.at(-1) ?? "") : undefined;
      if (!put || !parameter || isCommonType(parameter.node) || /\/privateEndpointConnections$/i.test(type)) continue;
      const { schema, node, name } = parameter;
      const limits = ["pattern", "enum", "format"];
      if (schema.type !== "string" || limits.some((keyword) => schema.get(keyword).exists)) continue;
      report({
        at: node,
        deciding: limits.map((keyword) => schema.lacks(keyword)),
        because: node.get("name"),
        operations: [put],
        element: `name of ${type.toLowerCase()}`,
        message: `${code(name)}, which names a new ${code(type)}, has no \`pattern\`.`,
      });
    }
  },
};
