import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { additionsTo, isConversion } from "./additions.ts";
import { violationOf } from "./break-rule.ts";

export const versionExtended: Rule = {
  id: "VERSION-NOT-EXTENDED",
  title: "A published version gains nothing",
  statement:
    "An API version that already exists gains no operation, parameter, property, response or enum value: its name must mean the same API in every cloud and SDK.",
  fix: "Make the addition in a new API version. If this one has not been released, dismiss the finding.",
  severity: "warning",
  category: "compatibility",
  perspective: "sdk",
  profile: "arm",
  example: [
    { at: property("GearProperties", "material"), bad: { type: "string", description: "What it is made of." } },
  ],
  compare(comparison, report) {
    const { version } = comparison.after;
    if (!version || !/^\d{4}-/.test(version.name) || isConversion(comparison)) return;
    for (const addition of additionsTo(comparison))
      report({
        ...violationOf(addition),
        message: `${addition.message} Version ${code(version.name)} already exists.`,
      });
  },
};
