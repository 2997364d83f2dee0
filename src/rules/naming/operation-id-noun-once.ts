import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { nounsAndVerbs } from "./operation-ids.ts";

export const operationIdNounOnce: Rule = {
  id: "OPERATION-ID-NOUN-ONCE",
  title: "An operation's verb does not repeat its noun",
  statement:
    "The noun of an `operationId` does not come again after the underscore, where it would give SDKs calls such as `widgets.getWidget()`.",
  fix: "Take the noun out of the verb, unless SDKs have already shipped with it.",
  severity: "warning",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["OperationIdNounVerb"],
  example: [{ at: gear("get", "operationId"), bad: "Gears_GetGear", good: "Gears_Get" }],
  check(api, report) {
    for (const { operation, noun, verb, at } of nounsAndVerbs(api)) {
      // In `Gears_ListGearSizes` it is part of another noun.
      const repeated = [noun, noun.replace(/s$/, "")].find((word) => verb.endsWith(word));
      if (repeated) report({ at, message: `${code(operation.label)} repeats ${code(repeated)} in its verb.` });
    }
  },
};
