import { code } from "../../api/phrases.ts";
import { missingFrom } from "../envelope/envelopes.ts";
import type { Rule } from "../rule.ts";
import { nameCheck, nameCheckOf } from "../sample.ts";
import { nameChecksOf } from "./kinds.ts";

export const nameCheckShape: Rule = {
  id: "CNA-002",
  title: "A name check has the standard shape",
  statement:
    "`checkNameAvailability` takes `name` and `type`, and returns `nameAvailable`, `reason` and `message`; the portal calls every provider's in the same way.",
  fix: "Use `CheckNameAvailabilityRequest` and `CheckNameAvailabilityResponse` of the common types.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  example: [
    {
      at: nameCheck(),
      bad: nameCheckOf({ name: { type: "string" } }),
      good: nameCheckOf({ name: { type: "string" }, type: { type: "string" } }),
    },
  ],
  check(api, report) {
    for (const operation of nameChecksOf(api)) {
      const sides = [
        { verb: "take", schema: operation.body?.schema, names: ["name", "type"] },
        { verb: "return", schema: operation.result, names: ["nameAvailable", "reason", "message"] },
      ];
      for (const { verb, schema, names } of sides) {
        const gap = schema && missingFrom(schema, names);
        if (gap)
          report({
            at: gap.at,
            deciding: gap.deciding,
            operations: [operation],
            message: `${code(operation.label)} does not ${verb} ${gap.names}.`,
          });
      }
    }
  },
};
