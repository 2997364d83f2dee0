import type { RuleStatement } from "../contract/catalogue.ts";
import type { Claim } from "../contract/claim.ts";
import type { Severity } from "../contract/common.ts";
import { capSeverity } from "../contract/order.ts";

const inPreview = /(^|\/)(preview\/v?\d|\d{4}-\d\d-\d\d[\w.-]*(preview|alpha|beta)[^/]*\/)/i;
const inStable = /(^|\/)stable\/v?\d/;

/** Clients were warned: the version is a preview, or what goes was deprecated. */
function excusesBreak(claim: Claim, claims: readonly Claim[]): boolean {
  // A stable version that takes a model from a preview's file is stable all the same.
  if (inPreview.test(claim.file)) return !claims.some(({ side, file }) => side === claim.side && inStable.test(file));
  if (claim.kind !== "value") return false;
  if (claim.pointer === "/info/version") return /preview|alpha|beta/i.test(String(claim.value));
  return claim.side === "base" && claim.pointer.endsWith("/deprecated") && claim.value === true;
}

/** The most that a finding with these claims may say of itself. */
export function highestSeverity(rule: RuleStatement, claims: readonly Claim[]): Severity {
  return rule.breaking && claims.some((claim) => excusesBreak(claim, claims))
    ? capSeverity(rule.severity, "warning")
    : rule.severity;
}
