import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { widgetPath } from "../sample.ts";
import { aboutQuery, customQueryOf, operationsBy } from "./kinds.ts";

export const postTakesNoQuery: Rule = {
  id: "RPC-POST-V1-05",
  title: "POST takes its input in the body",
  statement: "A POST has no query parameter but `api-version`; URLs are logged, and templates cannot add to them.",
  fix: "Move the parameter into the request body.",
  severity: "blocking",
  category: "operations",
  perspective: "security",
  profile: "arm",
  lintDiff: ["ParametersInPost"],
  example: [
    {
      at: ["paths", `${widgetPath}/restart`, "post", "parameters", "4"],
      bad: { name: "force", in: "query", type: "boolean" },
    },
  ],
  check(api, report) {
    for (const operation of operationsBy(api, "post")) {
      for (const parameter of customQueryOf(operation)) {
        report({
          ...aboutQuery(operation, parameter),
          message: `${code(operation.label)} takes ${code(parameter.name)} in the query.`,
        });
      }
    }
  },
};
