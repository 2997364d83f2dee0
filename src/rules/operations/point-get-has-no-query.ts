import { code } from "../../api/phrases.ts";
import { pageFact, pageItems } from "../../api/resource.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { aboutQuery, armPathOf, customQueryOf, isPolling, operationsBy } from "./kinds.ts";

export const pointGetHasNoQuery: Rule = {
  id: "RPC-Get-V1-08",
  title: "Reading one resource takes no query",
  statement:
    "The GET of a single resource has no query parameter but `api-version`, since Resource Manager reads and caches it by its id alone.",
  fix: "Remove the parameter and always return the whole resource. Offer a costly view as a child resource or an action.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["ParametersInPointGet", "ValidQueryParametersForPointOperations"],
  example: [{ at: gear("get", "parameters", "5"), bad: { name: "$expand", in: "query", type: "string" } }],
  check(api, report) {
    for (const operation of operationsBy(api, "get")) {
      if (
        !armPathOf(operation)?.isInstance ||
        isPolling(operation) ||
        pageItems(operation.result) ||
        operation.result?.type === "array"
      )
        continue;
      for (const parameter of customQueryOf(operation)) {
        const { name } = parameter;
        const message = `${code(operation.label)} reads one resource, but takes the query parameter ${code(name)}.`;
        report({
          ...aboutQuery(operation, parameter, [pageFact(operation.result), operation.result?.fact("type")]),
          message,
        });
      }
    }
  },
};
