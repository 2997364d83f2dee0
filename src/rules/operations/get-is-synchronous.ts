import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { operationsBy } from "./kinds.ts";

export const getIsSynchronous: Rule = {
  id: "RPC-Get-V1-14",
  title: "GET is never long-running",
  statement: "A GET is not marked as long-running and has no long-running options.",
  fix: "Remove the marking. If the work takes long, make it a POST action.",
  severity: "blocking",
  category: "long-running",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["GetOperationMustNotBeLongRunning"],
  example: [{ at: gear("get", "x-ms-long-running-operation"), bad: true }],
  check(api, report) {
    for (const operation of operationsBy(api, "get")) {
      const markings = [operation.longRunning, operation.node.get("x-ms-long-running-operation-options")] as const;
      const at = markings[operation.longRunning.isTrue ? 0 : 1];
      if (at.exists)
        report({
          at,
          edits: markings.filter(({ exists }) => exists).map((marking) => ({ at: marking })),
          operations: [operation],
          message: `${code(operation.label)} is a GET, but is marked as long-running.`,
        });
    }
  },
};
