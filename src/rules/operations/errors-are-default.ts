import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { codeRules, codeRulesOf } from "./status-codes.ts";

const general = ["NoErrorCodeResponses", "MissingXmsErrorResponse"];

export const errorsAreDefault: Rule = {
  id: "ERRORS-ARE-DEFAULT",
  title: "Errors are left to the default response",
  statement:
    "An operation lists no 4xx or 5xx code, since SDKs take a listed code for a success unless it has `x-ms-error-response`. The 404 of a HEAD is an answer, not an error.",
  fix: "Remove the response; `default` covers it.",
  severity: "warning",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: [...general, ...codeRules],
  example: [{ at: gear("get", "responses", "404"), bad: { description: "There is no such gear." } }],
  check(api, report) {
    for (const operation of api.operations) {
      for (const { code: status, use, node } of operation.responses) {
        const mark = node.get("x-ms-error-response");
        if (!/^[45]/.test(status) || mark.isTrue || (operation.method === "head" && status === "404")) continue;
        report({
          at: use,
          because: mark,
          lintDiff: [...general, ...codeRulesOf(operation)],
          operations: [operation],
          message: `${code(operation.label)} lists ${code(status)}, which SDKs will take for a success.`,
        });
      }
    }
  },
};
