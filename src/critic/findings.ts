import type { RuleStatement } from "../contract/catalogue.ts";
import type { Draft } from "../contract/draft.ts";
import type { Finding } from "../contract/finding.ts";
import { findingId } from "../contract/identity.ts";
import { isAbove } from "../contract/order.ts";
import { lineOfQuote } from "../contract/quotation.ts";
import type { Annotation } from "../contract/verdict.ts";
import type { ClaimChecker } from "./claims.ts";
import { Classifier } from "./classification.ts";
import { checkDownstream } from "./downstream.ts";
import type { Fault } from "./reasons.ts";
import { highestSeverity } from "./severity.ts";
import { checkSite } from "./site.ts";

export const failed = (id: string, fault: Fault): Annotation => ({ id, result: "fail", confidence: "low", ...fault });

/** One annotation for each finding. Claims prove facts, not that a rule applies: what needs judgement is only Medium. */
export function checkFindings(draft: Draft, catalogue: readonly RuleStatement[], checker: ClaimChecker): Annotation[] {
  const rules = new Map(catalogue.map((rule) => [rule.id, rule]));
  const classifier = new Classifier(draft.claims, checker, draft.reviewed);
  checker.prefetch(draft.claims);
  classifier.prefetch();
  const seen = new Set<string>();
  const repeated = new Set(draft.findings.map(({ id }) => id).filter((id) => seen.has(id) || !seen.add(id)));

  const faultOf = (finding: Finding, rule: RuleStatement): Fault | undefined => {
    if (!isQuoted(rule, finding.quote, checker))
      return { reason: "rule-misapplied", detail: `That is not what ${rule.id} says.` };
    if (finding.breaking !== rule.breaking)
      return {
        reason: "rule-misapplied",
        detail: `${rule.id} is ${rule.breaking ? "" : "not "}about a breaking change.`,
      };
    if (repeated.has(finding.id) || finding.id !== findingId(rule.id, finding.element)) {
      return {
        reason: "identity-mismatch",
        detail: "Its id is not its own: it is repeated, or does not come from its rule and element.",
      };
    }
    for (const site of [finding, ...(finding.alsoAt ?? [])]) {
      const fault = checkSite(site, draft.claims, checker);
      if (fault) return fault;
    }
    const downstreamFault = checkDownstream(finding, checker.sides.head);
    if (downstreamFault) return downstreamFault;
    const highest = highestSeverity(rule, finding, draft.claims);
    if (isAbove(finding.severity, highest))
      return { reason: "severity-too-high", detail: `It can be at most ${highest}.` };
    return classifier.check(finding, rule.aboutChange);
  };

  return draft.findings.map((finding) => {
    const rule = rules.get(finding.rule);
    if (!rule)
      return failed(finding.id, {
        reason: "rule-not-found",
        detail: `${finding.rule} is not in the catalogue, or is off.`,
      });
    const fault = faultOf(finding, rule);
    if (fault) return failed(finding.id, fault);
    if (!rule.needsJudgement && finding.origin === "rule")
      return { id: finding.id, result: "pass", confidence: "high" };
    // Blocking needs both to agree, and only a model critic can agree to a judgement.
    return {
      id: finding.id,
      result: "pass",
      confidence: "medium",
      ...(finding.severity === "blocking" && { severity: "warning" }),
    };
  });
}

function isQuoted({ statement, lesser, quotesFrom }: RuleStatement, quote: string, { sides }: ClaimChecker): boolean {
  if (!quotesFrom) return quote === statement || quote === lesser;
  return (sides.base ?? sides.head).getAll(quotesFrom).some(({ content }) => lineOfQuote(content.text, quote));
}
