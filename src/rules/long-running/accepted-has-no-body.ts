import { code } from "../phrases.ts";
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
          operations: [operation],
          message: `The 202 of ${code(operation.label)} has a body.`,
        });
    }
  },
};
