import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear, model } from "../sample.ts";
import { operationsBy } from "./kinds.ts";

export const deleteTakesNoBody: Rule = {
  id: "DELETE-NO-REQUEST-BODY",
  title: "DELETE takes no body",
  statement: "A DELETE has no request body, since none is sent when the resource goes with its resource group.",
  fix: "Remove the body. If deletion needs input, offer a POST action for it.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["DeleteMustNotHaveRequestBody"],
  example: [{ at: gear("delete", "parameters", "5"), bad: { name: "body", in: "body", schema: model("Gear") } }],
  check(api, report) {
    for (const operation of operationsBy(api, "delete")) {
      const { body, label } = operation;
      if (body)
        report({
          at: body.use,
          because: body.node.get("in"),
          operations: [operation],
          message: `${code(label)} takes a request body.`,
        });
    }
  },
};
