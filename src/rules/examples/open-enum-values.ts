import { misfitsOf } from "../../api/examples/misfits.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";
import { reportMisfits } from "./misfit.ts";

export const openEnumValues: Rule = {
  id: "EX-OPEN-ENUM",
  title: "Examples use listed enum values",
  statement:
    "An example shows a value that an open enum lists. Another is legal, but is more often a typo or a value missing from the spec.",
  fix: "Use a listed value, or add this one to the enum.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  example: [
    {
      file: sampleExample("Widgets_Get"),
      at: ["responses", "200", "body", "properties", "color"],
      bad: "Teal",
      good: "Green",
    },
  ],
  async check(api, report) {
    reportMisfits(
      (await misfitsOf(api)).filter(({ kind }) => kind === "open-enum"),
      report,
    );
  },
};
