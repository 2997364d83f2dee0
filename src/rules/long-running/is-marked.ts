import type { Node } from "../../api/node.ts";
import type { Operation } from "../../api/operation.ts";
import { code } from "../../api/phrases.ts";
import { headerOf, operationsBy } from "../operations/kinds.ts";
import { codeRules, codeRulesOf } from "../operations/status-codes.ts";
import type { Rule } from "../rule.ts";
import { widget } from "../sample.ts";

/** What shows that the work goes on after the response. */
function signOf(operation: Operation): Node | undefined {
  const signs = [
    operation.response("202")?.use,
    operation.node.get("x-ms-long-running-operation-options"),
    ...operation.successes.map((response) => headerOf(response, "Azure-AsyncOperation")),
  ];
  return signs.find((sign) => sign?.exists);
}

const general = ["LroExtension", "XMSLongRunningOperationProperty"];

export const isMarked: Rule = {
  id: "RPC-Async-V1-15",
  title: "A long-running operation says so",
  statement:
    "An operation that answers 202, or has a polling header or long-running options, has `x-ms-long-running-operation: true`; without it, SDKs return before the work is done.",
  fix: 'Add `"x-ms-long-running-operation": true`.',
  severity: "blocking",
  category: "long-running",
  perspective: "sdk",
  profile: "arm",
  lintDiff: [...general, ...codeRules],
  example: [{ at: widget("delete", "x-ms-long-running-operation"), good: true }],
  check(api, report) {
    for (const operation of operationsBy(api, "put", "patch", "post", "delete")) {
      const at = operation.longRunning;
      const sign = !at.isTrue && signOf(operation);
      if (!sign) continue;
      const message = `${code(operation.label)} declares ${code(sign.key)}, but is not marked as long-running.`;
      const polls = operation.responses.some((response) =>
        ["Location", "Azure-AsyncOperation"].some((name) => headerOf(response, name)?.exists),
      );
      report({
        at,
        because: sign,
        lintDiff: [...(polls ? general : ["LroExtension"]), ...codeRulesOf(operation)],
        edits: [{ at, value: true }],
        operations: [operation],
        message,
      });
    }
  },
};
