import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { headerOf, isPolling, operationsBy } from "./kinds.ts";
import { reportStatusCodes } from "./status-codes.ts";

export const getStatusCodes: Rule = {
  id: "RPC-Get-V1-01",
  title: "GET answers 200",
  statement:
    "A GET declares 200 and no other success code. Only one that clients poll for an operation's result may add 202 or 204.",
  fix: "Declare 200 alone; a resource that is not there is a 404, under `default`.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["GetResponseCodes"],
  example: [{ at: gear("get", "responses", "204"), bad: { description: "There is no such gear." } }],
  check(api, report) {
    for (const operation of operationsBy(api, "get")) {
      const accepted = operation.response("202");
      const isPolled = isPolling(operation) || (accepted && headerOf(accepted, "Location"));
      // A long-running GET is reported as such, by RPC-Get-V1-14.
      const optional = isPolled ? ["202", "204"] : operation.longRunning.isTrue ? ["202"] : [];
      reportStatusCodes(operation, { required: ["200"], optional, because: operation.longRunning }, report);
    }
  },
};
