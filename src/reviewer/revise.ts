import type { RuleStatement } from "../contract/catalogue.ts";
import type { FailSet } from "../contract/critic-inputs.ts";
import type { Draft } from "../contract/draft.ts";
import type { Finding } from "../contract/finding.ts";
import type { Dropped } from "../contract/review.ts";
import type { Verdict } from "../contract/verdict.ts";
import { withoutParts } from "../contract/views.ts";
import type { ClaimChecker } from "../critic/claims.ts";
import { Classifier } from "../critic/classification.ts";
import { droppedFor, failureFor } from "../critic/conclusion.ts";
import { highestSeverity } from "../critic/severity.ts";
import { ClaimTable } from "./claim-table.ts";

export interface Revision {
  draft: Draft;
  dropped: Dropped[];
}

/** The reviewer's answer to a verdict: each failed finding is corrected or dropped. One that failed twice before is dropped. */
export function revise(
  draft: Draft,
  verdict: Verdict,
  failedTwice: FailSet,
  catalogue: readonly RuleStatement[],
  checker: ClaimChecker,
): Revision {
  const table = new ClaimTable(draft.claims);
  const classifier = new Classifier(draft.claims, checker, draft.reviewed);
  const annotations = new Map(verdict.annotations.map((annotation) => [annotation.id, annotation]));

  const corrections: Record<string, (finding: Finding) => Finding | undefined> = {
    "wrong-line": (finding) => {
      const content = checker.sides[finding.side ?? "head"]?.get(finding.file)?.content;
      const place = finding.pointer === undefined ? undefined : content?.locate(finding.pointer);
      const moved = place && (place.line !== finding.line || place.excerpt !== finding.excerpt);
      return moved ? { ...finding, ...place } : undefined;
    },
    "severity-too-high": (finding) => {
      const rule = catalogue.find(({ id }) => id === finding.rule);
      return (
        rule && {
          ...finding,
          severity: highestSeverity(rule, finding, draft.claims),
        }
      );
    },
    // Only ever towards existing: a doubtful finding is not put in front of an author.
    misclassified: (finding) => {
      // No model critic rules on an existing finding, and a model's is never shown without that.
      if (finding.classification === "existing" || finding.origin === "model") return undefined;
      const before = classifier.heldBefore(finding);
      const file = draft.reviewed.find((reviewed) => reviewed.file === finding.file)?.previous ?? finding.file;
      const counterpart = before
        ? { file, ...(finding.pointer !== undefined && { pointer: finding.pointer }), evidence: table.add(before) }
        : finding.counterpart;
      return counterpart && { ...finding, classification: "existing", counterpart };
    },
  };

  const [findings, dropped, failures] = [[] as Finding[], [] as Dropped[], [...draft.failures]];
  for (const finding of draft.findings) {
    const annotation = annotations.get(finding.id);
    const mayCorrect =
      !failedTwice.some(({ id }) => id === finding.id) && Object.hasOwn(corrections, annotation?.reason ?? "");
    const kept =
      annotation?.result === "pass"
        ? finding
        : mayCorrect
          ? corrections[annotation?.reason ?? ""]?.(finding)
          : undefined;
    if (kept) findings.push(kept);
    else {
      const drop = droppedFor(finding, annotation);
      dropped.push(drop);
      failures.push(...failureFor(finding, drop));
    }
  }
  const graphs = draft.graphs && withoutParts(draft.graphs, verdict.fabricated);
  return { draft: { ...draft, findings, ...(graphs && { graphs }), failures, claims: table.claims }, dropped };
}
