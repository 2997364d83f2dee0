import type { Report, Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { operationsBy } from "./kinds.ts";
import { reportStatusCodes } from "./status-codes.ts";

export const deleteStatusCodes: Rule = {
  id: "RPC-Delete-V1-01",
  title: "DELETE answers 204, and 200 or 202",
  statement:
    "A DELETE declares 204 for a resource that is not there, and either 200 or, when it is long-running, 202. It has no other success code.",
  fix: "Declare 200 and 204, or 202 and 204 if the operation is long-running.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["DeleteResponseCodes", "DeleteOperationResponses", "DeleteResponseBodyEmpty"],
  example: [{ at: gear("delete", "responses", "204"), good: { description: "There is no such gear." } }],
  check(api, reportAny) {
    for (const operation of operationsBy(api, "delete")) {
      const accepted = operation.node.at("responses", "202");
      const { longRunning } = operation;
      const done = operation.response("200");
      const report: Report = (violation) => {
        const lintDiff = ["DeleteResponseCodes"];
        if (!operation.response("204") || !(done || accepted.exists)) lintDiff.push("DeleteOperationResponses");
        if (done?.schema && violation.at === done.use) lintDiff.push("DeleteResponseBodyEmpty");
        reportAny({ ...violation, lintDiff });
      };
      if (accepted.exists) reportStatusCodes(operation, { required: ["202", "204"], because: accepted }, report);
      // Its missing 202 is reported by RPC-Async-V1-09.
      else if (longRunning.isTrue) reportStatusCodes(operation, { required: ["204"], optional: ["200"] }, report);
      else reportStatusCodes(operation, { required: ["200", "204"], because: [accepted, longRunning] }, report);
    }
  },
};
