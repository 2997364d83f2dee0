import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { additionsTo, isConversion } from "./additions.ts";
import { violationOf } from "./break-rule.ts";

/** What a conversion loses, an `operationId` included, the rules for breaking changes report. */
export const conversionKeepsApi: Rule = {
  id: "TSP-CONVERSION-KEEPS-API",
  title: "A conversion to TypeSpec adds nothing",
  statement:
    "When an existing version is converted to TypeSpec, the emitted spec has no operation, parameter, property, response or enum value that the handwritten one lacked.",
  fix: "Change the TypeSpec until it emits the API as it was, and make the addition in a new version.",
  severity: "blocking",
  category: "compatibility",
  perspective: "sdk",
  profile: "arm",
  example: [
    { at: ["info", "x-typespec-generated"], bad: [{ emitter: "@azure-tools/typespec-autorest" }] },
    { at: property("GearProperties", "material"), bad: { type: "string" } },
  ],
  compare(comparison, report) {
    for (const addition of isConversion(comparison) ? additionsTo(comparison) : [])
      report({ ...violationOf(addition), message: `${addition.message} The handwritten spec did not have it.` });
  },
};
