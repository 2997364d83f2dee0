import { namesRule } from "../../lintdiff/names.ts";
import type { Suppression } from "../../source/suppressions.ts";
import { stepsOf } from "../../source/suppressions-where.ts";
import type { Rule } from "../rule.ts";
import { checkingEach, described, type EntryCheck, suppressionRule } from "./entries.ts";
import { readmeExample } from "./sample.ts";

/** `$` and `$..*` say no more than no `where` does. */
export const isEverywhere = ({ where }: Suppression) =>
  where.length === 0 || where.some((path) => stepsOf(path)?.every((step) => typeof step === "string"));

export const unscopedGuid: EntryCheck = (suppression) =>
  suppression.form === "readme" && namesRule(suppression.code, "GuidUsage") && isEverywhere(suppression)
    ? { message: `The ${described(suppression)} has no \`where\` that narrows it, so it allows every GUID.` }
    : undefined;

const entry = { code: "GuidUsage", from: "widgets.json", reason: "It is a Microsoft Entra tenant id." };

export const guidIsScoped: Rule = {
  id: "SUPPRESS-GUID-SCOPE",
  title: "GuidUsage is suppressed one property at a time",
  statement: "A suppression of GuidUsage has `where`, since each GUID needs its own approval.",
  fix: "Add `where:` with the path of each `format`, as the linter reports it.",
  severity: "blocking",
  ...suppressionRule,
  example: readmeExample(entry, { ...entry, where: "$.definitions.WidgetProperties.properties.tenantId.format" }),
  checkFiles: checkingEach(unscopedGuid),
};
