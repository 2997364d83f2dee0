import type { Method } from "../../api/operation.ts";
import { code } from "../../api/phrases.ts";
import { operationsBy } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { widget, widgetPath } from "../sample.ts";

function answersAccepted(id: string, method: Method, lintDiff: string[], operationAt: string[]): Rule {
  const name = method.toUpperCase();
  return {
    id,
    title: `A long-running ${name} answers 202`,
    statement: `A ${name} that is marked as long-running declares 202.`,
    fix: "Declare 202 with a `Location` header, or remove `x-ms-long-running-operation`.",
    severity: "blocking",
    category: "long-running",
    perspective: "operations",
    profile: "arm",
    lintDiff,
    example: [
      { at: [...operationAt, "x-ms-long-running-operation"], bad: true, good: true },
      {
        at: [...operationAt, "responses", "202"],
        good: { description: "Started.", headers: { Location: { type: "string" } } },
      },
    ],
    check(api, report) {
      for (const operation of operationsBy(api, method)) {
        // A 201 in its place is one fault, which the rule about the method's codes reports.
        if (!operation.longRunning.isTrue || operation.response("202") || operation.response("201")) continue;
        report({
          at: operation.node.at("responses", "202"),
          because: operation.longRunning,
          operations: [operation],
          message: `${code(operation.label)} is long-running, but does not declare 202.`,
        });
      }
    },
  };
}

export const patchAnswersAccepted: Rule = answersAccepted(
  "RPC-Async-V1-08",
  "patch",
  ["LroPatch202", "PatchResponseCodes"],
  widget("patch"),
);
export const deleteAnswersAccepted: Rule = answersAccepted(
  "RPC-Async-V1-09",
  "delete",
  ["DeleteResponseCodes"],
  widget("delete"),
);
export const postAnswersAccepted: Rule = answersAccepted(
  "RPC-Async-V1-11",
  "post",
  ["PostResponseCodes"],
  ["paths", `${widgetPath}/restart`, "post"],
);
