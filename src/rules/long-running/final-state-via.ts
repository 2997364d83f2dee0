import { code } from "../../api/phrases.ts";
import { removing } from "../edits.ts";
import type { Rule } from "../rule.ts";
import { widget } from "../sample.ts";

export const finalStateVia: Rule = {
  id: "LRO-FINAL-STATE-VIA",
  title: "`final-state-via` is for a POST with a result",
  statement:
    "A long-running POST that returns a result says by `final-state-via` where SDKs fetch it. In a hand-written spec no other operation does, since the default is right for them.",
  fix: 'Give a POST with a result `"x-ms-long-running-operation-options": { "final-state-via": "location" }`; remove it elsewhere.',
  severity: "warning",
  category: "long-running",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["LongRunningOperationsOptionsValidator"],
  example: [{ at: widget("delete", "x-ms-long-running-operation-options"), bad: { "final-state-via": "location" } }],
  check(api, report) {
    for (const operation of api.operations) {
      const { longRunning, method, result, label, spec } = operation;
      if (!longRunning.isTrue) continue;
      const at = operation.node.at("x-ms-long-running-operation-options", "final-state-via");
      const isNeeded = method === "post" && !!result;
      const found = { at, because: [longRunning, operation.response("200")?.schemaNode], operations: [operation] };
      if (isNeeded && !at.exists)
        report({
          ...found,
          edits: [{ at, value: "location" }],
          message: `${code(label)} has a result, but does not say where SDKs fetch it.`,
        });
      // TypeSpec writes it on every long-running operation.
      else if (!isNeeded && at.exists && !spec.isGenerated) {
        report({
          ...found,
          edits: [removing(at)],
          detail: "needless",
          lintDiff: [],
          message: `${code(label)} is not a POST with a result, so it needs no \`final-state-via\`.`,
        });
      }
    }
  },
};
