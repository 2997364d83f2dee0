import { keysOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";

export const operationHasExamples: Rule = {
  id: "OPERATION-HAS-EXAMPLES",
  title: "Every operation has an example",
  statement:
    "Every operation has at least one entry in `x-ms-examples`, from which the reference docs and the SDKs' samples are made.",
  fix: "Add an example file and refer to it from `x-ms-examples`.",
  severity: "blocking",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["XmsExamplesRequired"],
  example: [{ at: gear("get", "x-ms-examples"), good: { Gears_Get: { $ref: "./examples/Gears_Get.json" } } }],
  check(api, report) {
    for (const operation of api.operations) {
      const at = operation.node.get("x-ms-examples");
      if (at.children().length > 0) continue;
      report({
        at,
        deciding: keysOf(at),
        message: `${code(operation.label)} has no example.`,
        operations: [operation],
      });
    }
  },
};
