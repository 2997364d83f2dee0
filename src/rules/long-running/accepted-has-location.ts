import { code } from "../../api/phrases.ts";
import { headerOf } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { widget } from "../sample.ts";
import { acceptedResponsesOf, declaringHeader, lacksHeader } from "./accepted.ts";

export const acceptedHasLocation: Rule = {
  id: "RPC-Async-V1-07",
  title: "202 has a `Location` header",
  statement: "A 202 response declares the `Location` header, at which clients poll for the result.",
  fix: "Declare `Location` under the response's `headers`.",
  severity: "blocking",
  category: "long-running",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["LroLocationHeader"],
  example: [
    { at: widget("delete", "responses", "202", "headers", "Location"), good: { type: "string", format: "uri" } },
  ],
  check(api, report) {
    for (const { operation, response } of acceptedResponsesOf(api)) {
      if (headerOf(response, "Location")) continue;
      report({
        at: response.node,
        deciding: lacksHeader(response, "Location"),
        operations: [operation],
        edits: declaringHeader(operation, response, "Location"),
        message: `The 202 of ${code(operation.label)} has no \`Location\` header.`,
      });
    }
  },
};
