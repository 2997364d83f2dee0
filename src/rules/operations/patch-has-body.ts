import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { model, widget } from "../sample.ts";
import { lacksBody, operationsBy } from "./kinds.ts";

export const patchHasBody: Rule = {
  id: "RPC-Patch-V1-12",
  title: "PATCH takes a body",
  statement: "A PATCH has a request body that says what to change.",
  fix: "Add a body parameter with the properties that can be updated.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["RequestBodyMustExistForPutPatch", "PatchPropertiesCorrespondToPutProperties"],
  example: [
    {
      at: widget("patch", "parameters", "4"),
      good: { name: "body", in: "body", required: true, schema: model("WidgetUpdate") },
    },
  ],
  check(api, report) {
    for (const operation of operationsBy(api, "patch")) {
      if (operation.body?.schema) continue;
      report({
        at: operation.node,
        deciding: lacksBody(operation),
        operations: [operation],
        message: `${code(operation.label)} takes no body.`,
      });
    }
  },
};
