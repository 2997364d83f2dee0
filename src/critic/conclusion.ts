import type { Draft } from "../contract/draft.ts";
import type { Finding } from "../contract/finding.ts";
import { byImportance, capSeverity } from "../contract/order.ts";
import { outcomeOf } from "../contract/outcome.ts";
import type { Dropped, Review } from "../contract/review.ts";
import type { Annotation, Verdict } from "../contract/verdict.ts";

const noGraphs = { resource: "", operation: "", sensitiveData: "", versionDelta: "" };

/** A draft as a review that no critic has seen. Only a maintainer's `skip-critic` may show one. */
export function uncheckedReview({ schemaVersion, findings, claims, discarded = [], ...coverage }: Draft): Review {
  const review = { ...coverage, findings, dropped: discarded, graphs: noGraphs, graphsProduced: false, claims };
  return { schemaVersion, outcome: outcomeOf(review), ...review };
}

/** INVALIDATED outranks everything: nothing of the draft is shown. */
export function invalidatedReview(draft: Draft, why: string): Review {
  const review = uncheckedReview({ ...draft, findings: [], claims: [], discarded: [], changelog: [], notes: [why] });
  return { ...review, outcome: "invalidated", graphs: noGraphs, graphsProduced: false };
}

export const droppedFor = ({ id, rule }: Finding, annotation: Annotation | undefined): Dropped => ({
  id,
  rule,
  reason: annotation?.reason ?? "missing-inputs",
  detail: annotation?.detail ?? "The verdict does not pass it.",
});

/** A model's finding may well be refuted. A rule's that fails is a fault of ours, and may hide a real one. */
export const failureFor = (finding: Finding, { reason }: Dropped) =>
  finding.origin === "model" || (finding.origin === "heuristic" && reason === "rule-misapplied")
    ? []
    : [{ part: `finding ${finding.id} of ${finding.rule}`, reason: `The critic dropped it: ${reason}.` }];

/** Keeps what the verdict passes in so many words: a finding that it leaves out has failed. */
export function reviewFrom(
  draft: Draft,
  { annotations, ...verdict }: Verdict,
  droppedEarlier: readonly Dropped[] = [],
): Review {
  if (verdict.tracks.finding === "invalidated") {
    return {
      ...invalidatedReview(draft, `The draft is of ${draft.head ?? "a folder"}, and not of what is under review.`),
      verdict,
    };
  }
  const byId = new Map(annotations.map((annotation) => [annotation.id, annotation]));
  const dropped = [...(draft.discarded ?? []).filter(({ id }) => !byId.has(id)), ...droppedEarlier];
  const [findings, failures] = [[] as Finding[], [...draft.failures]];
  for (const finding of draft.findings) {
    const annotation = byId.get(finding.id);
    if (annotation?.result === "pass") {
      const { confidence, severity = finding.severity } = annotation;
      findings.push({
        ...finding,
        confidence,
        severity: capSeverity(finding.severity, confidence === "low" ? capSeverity(severity, "warning") : severity),
      });
    } else {
      const drop = droppedFor(finding, annotation);
      dropped.push(drop);
      failures.push(...failureFor(finding, drop));
    }
  }
  return { ...uncheckedReview({ ...draft, findings: findings.sort(byImportance), failures }), dropped, verdict };
}
