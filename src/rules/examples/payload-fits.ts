import { misfitsOf } from "../../api/examples/misfits.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";
import { reportMisfits } from "./misfit.ts";

export const payloadFits: Rule = {
  id: "EX-PAYLOAD",
  title: "Examples fit their schemas",
  statement:
    "An example's parameters, status codes and bodies fit its operation, since documentation and SDK tests are made from it.",
  fix: "Correct the example, or the schema if the example shows what the service really does.",
  severity: "blocking",
  category: "documentation",
  perspective: "sdk",
  profile: "any",
  example: [
    {
      file: sampleExample("Gears_Get"),
      at: ["responses", "200", "body", "properties", "toothCount"],
      bad: "many",
      good: 24,
    },
  ],
  async check(api, report) {
    reportMisfits(
      (await misfitsOf(api)).filter(({ kind }) => kind !== "format" && kind !== "open-enum"),
      report,
    );
  },
};
