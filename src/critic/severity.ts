import type { RuleStatement } from "../contract/catalogue.ts";
import type { Claim } from "../contract/claim.ts";
import type { Severity } from "../contract/common.ts";
import type { Finding } from "../contract/finding.ts";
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

/** The most that a finding may say of itself, by the statement that it quotes and the claims that it makes. */
export function highestSeverity(rule: RuleStatement, { quote, evidence }: Finding, table: readonly Claim[]): Severity {
  if (quote === rule.lesser) return capSeverity(rule.severity, "warning");
  const claims = evidence.flatMap((index) => table[index] ?? []);
  return rule.breaking && claims.some((claim) => excusesBreak(claim, claims))
    ? capSeverity(rule.severity, "warning")
    : rule.severity;
}
