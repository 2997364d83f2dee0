import { namesRule, warningRules } from "../../lintdiff/names.ts";
import type { Rule } from "../rule.ts";
import { checkingEach, described, type EntryCheck, suppressionRule } from "./entries.ts";
import { readmeExample, soundEntry } from "./sample.ts";

export const ofWarning: EntryCheck = (suppression) =>
  suppression.form === "readme" && namesRule(suppression.code, ...warningRules)
    ? { message: `The ${described(suppression)} hides a rule that only warns.` }
    : undefined;

export const notOfWarning: Rule = {
  id: "RPC-SUPPRESS-WARN",
  title: "Warnings are not suppressed",
  statement:
    "A readme suppresses no LintDiff rule that only warns. A warning fails no check, and reviewers should see it.",
  fix: "Remove the suppression.",
  severity: "warning",
  ...suppressionRule,
  example: readmeExample({ ...soundEntry, code: "EnumInsteadOfBoolean" }),
  checkFiles: checkingEach(ofWarning),
};
