import type { RuleStatement } from "../contract/catalogue.ts";
import type { Claim } from "../contract/claim.ts";
import type { Severity } from "../contract/common.ts";
import { capSeverity } from "../contract/order.ts";

/** Clients were warned: the version is a preview, or what goes was deprecated. */
function excusesBreak(claim: Claim): boolean {
  if (/(^|\/)preview\/v?\d|\d-[\w.-]*preview[^/]*\//i.test(claim.file)) return true;
  if (claim.kind !== "value") return false;
  if (claim.pointer === "/info/version") return /preview|alpha|beta/i.test(String(claim.value));
  return claim.side === "base" && claim.pointer.endsWith("/deprecated") && claim.value === true;
}

/** The most that a finding with these claims may say of itself. */
export function highestSeverity(rule: RuleStatement, claims: readonly Claim[]): Severity {
  return rule.breaking && claims.some(excusesBreak) ? capSeverity(rule.severity, "warning") : rule.severity;
}
