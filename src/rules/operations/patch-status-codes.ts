import type { Rule } from "../rule.ts";
import { widget } from "../sample.ts";
import { operationsBy } from "./kinds.ts";
import { reportStatusCodes } from "./status-codes.ts";

export const patchStatusCodes: Rule = {
  id: "RPC-Patch-V1-06",
  title: "PATCH answers 200",
  statement: "A PATCH declares 200, and no other success code but 202 when it is long-running.",
  fix: "Declare 200 with the resource, and 202 if the operation is long-running; remove the other success codes.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["PatchResponseCodes", "LroPatch202"],
  example: [{ at: widget("patch", "responses", "201"), bad: { description: "Created." } }],
  check(api, report) {
    for (const operation of operationsBy(api, "patch")) {
      const lacksAccepted = operation.longRunning.isTrue && !operation.response("202");
      const standIn = lacksAccepted ? operation.response("201")?.use : undefined;
      reportStatusCodes(operation, { required: ["200"], optional: ["202"] }, (violation) =>
        report(violation.at === standIn ? violation : { ...violation, lintDiff: ["PatchResponseCodes"] }),
      );
    }
  },
};
