import type { Rule } from "../rule.ts";
import { checkingEach, suppressionRule } from "./entries.ts";
import { weakReason } from "./has-reason.ts";

const model = (reason: string) =>
  `#suppress "@azure-tools/typespec-azure-resource-manager/arm-no-record" "${reason}"\nmodel Labels is Record<string>;\n`;

export const directiveHasReason: Rule = {
  id: "TSP-SUPPRESS-REASON",
  title: "A `#suppress` says why the rule does not fit",
  statement:
    "A `#suppress` has a specific reason. FIXME, TODO, TBD, a deadline, or the fact that another service does the same is none.",
  fix: "Say what makes the rule wrong for this declaration, or fix it and remove the directive.",
  severity: "blocking",
  ...suppressionRule,
  heuristic: true,
  example: [
    {
      file: "widgets/Widgets.Management/labels.tsp",
      bad: model("FIXME: add a justification"),
      good: model("The keys are label names that customers choose."),
    },
  ],
  checkFiles: checkingEach((suppression) => (suppression.form === "typespec" ? weakReason(suppression) : undefined)),
};
