import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear, model } from "../sample.ts";
import { operationsBy } from "./kinds.ts";

export const deleteReturnsNothing: Rule = {
  id: "RPC-Delete-V1-04",
  title: "DELETE returns no body",
  statement: "The 200 and 204 responses of a DELETE have no schema.",
  fix: "Remove the response's schema.",
  severity: "blocking",
  category: "operations",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["DeleteResponseBodyEmpty"],
  example: [{ at: gear("delete", "responses", "200", "schema"), bad: model("Gear") }],
  check(api, report) {
    for (const operation of operationsBy(api, "delete")) {
      for (const { code: status, schema, schemaNode: at } of operation.successes) {
        // A 200 beside a 202 has to go altogether, which RPC-Delete-V1-01 reports.
        if (!schema || status === "202" || (status === "200" && operation.response("202"))) continue;
        report({
          at,
          because: status === "200" ? operation.node.at("responses", "202") : undefined,
          edits: [{ at }],
          operations: [operation],
          message: `${code(operation.label)} returns a body with ${code(status)}.`,
        });
      }
    }
  },
};
