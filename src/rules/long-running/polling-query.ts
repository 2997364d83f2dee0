import { code } from "../../api/phrases.ts";
import { aboutQuery, customQueryOf, isPolling } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";

export const pollingQuery: Rule = {
  id: "POLLING-NO-RESERVED-QUERY",
  title: "Polling URLs leave `t`, `c`, `s` and `h` alone",
  statement:
    "An operation that clients poll has no query parameter called `t`, `c`, `s` or `h`: Resource Manager adds these when it signs the URL.",
  fix: "Rename the parameter.",
  severity: "blocking",
  category: "long-running",
  perspective: "operations",
  profile: "arm",
  heuristic: true,
  example: [
    {
      at: ["paths", "/providers/Contoso.Widgets/operationStatuses/{operationId}", "get"],
      bad: {
        operationId: "Statuses_Get",
        parameters: [{ name: "t", in: "query", type: "string" }],
        responses: { 200: { description: "The status." } },
      },
    },
  ],
  check(api, report) {
    for (const operation of api.operations.filter(isPolling)) {
      for (const parameter of customQueryOf(operation).filter(({ name }) => /^[tcsh]$/i.test(name))) {
        report({
          ...aboutQuery(operation, parameter),
          message: `${code(operation.label)} is polled, and takes the reserved parameter ${code(parameter.name)}.`,
        });
      }
    }
  },
};
