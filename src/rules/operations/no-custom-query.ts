import { code } from "../../api/phrases.ts";
import { isListOperation, pageFact } from "../../api/resource.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { aboutQuery, armPathOf, customQueryOf } from "./kinds.ts";

export const noCustomQuery: Rule = {
  id: "RPC-Uri-V1-09",
  title: "Lists and writes take no query of their own",
  statement:
    "A list takes only `api-version` and OData options such as `$filter`, `$top` and `$skipToken`. PUT, PATCH and DELETE take only `api-version`, since templates cannot send more.",
  fix: "Use `$filter` on a list; on a write, move the input into the resource or a POST action.",
  severity: "warning",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["QueryParametersInCollectionGet", "ValidQueryParametersForPointOperations"],
  example: [{ at: gear("delete", "parameters", "5"), bad: { name: "force", in: "query", type: "boolean" } }],
  check(api, report) {
    for (const operation of api.operations) {
      const isAtCollection = operation.method === "get" && armPathOf(operation)?.isInstance === false;
      const isList = isAtCollection && (isListOperation(operation) || !operation.result?.properties.size);
      if (!isList && !["put", "patch", "delete"].includes(operation.method)) continue;
      for (const parameter of customQueryOf(operation)) {
        const { name } = parameter;
        if (isList && name.startsWith("$")) continue;
        const message = `${code(operation.label)} takes a query parameter of its own, ${code(name)}.`;
        report({
          ...aboutQuery(
            operation,
            parameter,
            isList ? [pageFact(operation.result), operation.result?.definition] : undefined,
          ),
          lintDiff: [isList ? "QueryParametersInCollectionGet" : "ValidQueryParametersForPointOperations"],
          message,
        });
      }
    }
  },
};
