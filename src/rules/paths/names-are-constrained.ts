import { isStatusType } from "../../api/arm-path.ts";
import { code } from "../../api/phrases.ts";
import { parameterFor } from "../lifecycle/gaps.ts";
import { isCommonType } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { armPathsOf } from "./arm-paths.ts";

const namedByAzure = /\/(privateEndpointConnection|privateLinkResource|networkSecurityPerimeterConfiguration)s?$/i;

export const namesAreConstrained: Rule = {
  id: "PREFLIGHT-005",
  title: "Resource names have a pattern",
  statement:
    "The path parameter that names a resource has a `pattern` or an `enum`, so that a bad name is refused before a deployment starts.",
  fix: "Add the `pattern` that the service enforces.",
  severity: "warning",
  lesser:
    "The name of a resource that clients do not create should have a `pattern` or an `enum` too, so that callers know which names can exist.",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["ResourceNameRestriction"],
  example: [{ at: ["parameters", "GearName", "pattern"], good: "^[a-z][a-z0-9-]*$" }],
  check(api, report) {
    for (const entry of armPathsOf(api)) {
      const { operations, segments, isInstance, type } = entry;

      const put = operations.find(({ method }) => method === "put");
      const name = segments.at(-1) ?? "";
      // Without a PUT, the segment may be an id or a version that the service makes up.
      const operation =
        put ?? (/Name}$/.test(name) && !isStatusType(type) && !/\/locations$/i.test(type) ? operations[0] : undefined);
      const parameter = operation && isInstance ? parameterFor(operation, name) : undefined;
      if (!operation || !parameter || isCommonType(parameter.node) || namedByAzure.test(type)) continue;
      const { schema, node } = parameter;
      const limits = ["pattern", "enum", "format"];
      if (schema.type !== "string" || limits.some((keyword) => schema.get(keyword).exists)) continue;
      report({
        at: node,
        deciding: limits.map((keyword) => schema.lacks(keyword)),
        because: node.get("name"),
        lesser: !put,
        operations: [operation],
        element: `name of ${type.toLowerCase()}`,
        message: `${code(parameter.name)}, which names a ${put ? "new " : ""}${code(type)}, has no \`pattern\`.`,
      });
    }
  },
};
