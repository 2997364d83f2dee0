import type { Rule } from "../rule.ts";
import { checkingEach, described, type EntryCheck, suppressionRule } from "./entries.ts";
import { weaknessOf } from "./reasons.ts";
import { readmeExample, soundEntry } from "./sample.ts";

export const weakReason: EntryCheck = (suppression) => {
  const weakness = weaknessOf(suppression.reason);
  return weakness ? { message: `The ${described(suppression)} ${weakness}.` } : undefined;
};

export const hasReason: Rule = {
  id: "SUPPRESS-REASON",
  title: "A suppression says why the rule does not fit",
  statement:
    "A suppression in a readme or in `suppressions.yaml` has a specific reason. A placeholder, a deadline, a precedent or compatibility with a preview is none.",
  fix: "Say what makes the rule wrong for this place, or fix the spec and remove the suppression.",
  severity: "warning",
  ...suppressionRule,
  heuristic: true,
  example: readmeExample({ ...soundEntry, reason: "Will fix in the next version." }, soundEntry),
  checkFiles: checkingEach((suppression) => (suppression.form === "typespec" ? undefined : weakReason(suppression))),
};
