import { misfitsOf } from "../../api/examples/misfits.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";
import { reportMisfits } from "./misfit.ts";

export const valuesFitFormats: Rule = {
  id: "EX-FORMAT",
  title: "Example values fit their formats",
  statement:
    "A value in an example has the format that its schema declares; an SDK would fail to read one that does not.",
  fix: "Write the value in the declared format.",
  severity: "blocking",
  category: "documentation",
  perspective: "sdk",
  profile: "any",
  example: [
    {
      file: sampleExample("Gears_Get"),
      at: ["responses", "200", "body", "systemData"],
      bad: { createdAt: "yesterday" },
      good: { createdAt: "2026-03-04T10:00:00Z" },
    },
  ],
  async check(api, report) {
    reportMisfits(
      (await misfitsOf(api)).filter(({ kind }) => kind === "format"),
      report,
    );
  },
};
