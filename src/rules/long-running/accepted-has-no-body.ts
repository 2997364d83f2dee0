import { code } from "../../api/phrases.ts";
import { codeRulesOf } from "../operations/status-codes.ts";
import type { Rule } from "../rule.ts";
import { model, widget } from "../sample.ts";
import { acceptedResponsesOf } from "./accepted.ts";

export const acceptedHasNoBody: Rule = {
  id: "RPC-Async-V1-14",
  title: "202 has no body",
  statement: "A 202 response has no schema: the result does not exist yet.",
  fix: "Remove the schema, and declare the final result under 200.",
  severity: "blocking",
  category: "long-running",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["PatchResponseCodes", "DeleteResponseCodes", "PostResponseCodes"],
  example: [{ at: widget("delete", "responses", "202", "schema"), bad: model("Widget") }],
  check(api, report) {
    for (const { operation, response } of acceptedResponsesOf(api)) {
      if (response.schema)
        report({
          at: response.schemaNode,
          lintDiff: codeRulesOf(operation),
          operations: [operation],
          // With no 200, this may be the only record of a result, and moving it takes a decision.
          edits: operation.method === "delete" || operation.response("200") ? [{ at: response.schemaNode }] : [],
          message: `The 202 of ${code(operation.label)} has a body.`,
        });
    }
  },
};
