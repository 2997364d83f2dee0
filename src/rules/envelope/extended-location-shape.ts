import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { envelopesOf, missingFrom } from "./envelopes.ts";

export const extendedLocationShape: Rule = {
  id: "EXTENDED-LOCATION-SHAPE",
  title: "`extendedLocation` has `type` and `name`",
  statement: "A resource's `extendedLocation` is an object with `type` and `name`.",
  fix: "Declare both properties.",
  severity: "blocking",
  category: "resources",
  perspective: "operations",
  profile: "arm",
  example: [
    {
      at: property("Widget", "extendedLocation"),
      bad: { type: "string" },
      good: { type: "object", properties: { type: { type: "string" }, name: { type: "string" } } },
    },
  ],
  check(api, report) {
    for (const { resource, root } of envelopesOf(api)) {
      const field = root.property("extendedLocation");
      const gap = field && missingFrom(field, ["type", "name"]);
      if (gap)
        report({
          at: gap.at,
          deciding: gap.deciding,
          message: `The \`extendedLocation\` of ${code(resource.type)} lacks ${gap.names}.`,
        });
    }
  },
};
