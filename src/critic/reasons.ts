export interface FailReason {
  /** Whether a maintainer's `/review override` can restore the finding. */
  overridable: boolean;
  recovery: string;
}

const reason = (overridable: boolean, recovery: string): FailReason => ({ overridable, recovery });

/** Everything that the critic can fail something for. */
export const failReasons = {
  "wrong-line": reason(true, "Correct the place, or drop the finding."),
  "line-in-conflict-region": reason(true, "Drop the finding, or wait until the conflict is resolved."),
  misclassified: reason(true, "Correct new or existing, or drop the finding."),
  "severity-too-high": reason(true, "Lower the severity to what the rule allows."),
  "rule-not-found": reason(true, "Cite a rule of the catalogue, or drop the finding."),
  "rule-misapplied": reason(true, "Quote the rule verbatim and show that it applies, or drop the finding."),
  "file-fetch-failed": reason(true, "Drop the finding and report the file."),
  "missing-inputs": reason(true, "Supply the input and ask again."),
  "claim-false": reason(false, "Drop the finding."),
  "proof-incomplete": reason(false, "Supply claims about the finding's place, or drop it."),
  "identity-mismatch": reason(false, "Derive the id from the rule and the element, or drop the finding."),
  "downstream-ci-conflict": reason(false, "Rewrite the fix as the three options."),
  "suppression-path-mismatch": reason(false, "Rebuild `where:` from the linter's own path."),
  "override-reason-invalid": reason(false, "Give a new reason, or drop the finding."),
  "unescaped-mention": reason(false, "Put the mention in a code span."),
  "hash-number-autolink": reason(false, "Put the number in a code span."),
  "unsafe-markup": reason(false, "Put the whole text in a code block."),
  "skip-not-justified": reason(false, "Post the finding as new."),
  "shift-misclassified": reason(false, "Plan the thread again."),
  "fix-not-verified": reason(false, "Leave the thread open."),
  "fix-anchor-wrong": reason(false, "Leave the thread open."),
  "fix-anchor-unreachable": reason(false, "Leave the thread open."),
  "graph-fabrication": reason(false, "Drop the edge and the findings that rest on it."),
  "session-sha-moved": reason(false, "Review the new head."),
  "session-sha-unreachable": reason(false, "Review the new head."),
} satisfies Record<string, FailReason>;

export type FailName = keyof typeof failReasons;

export interface Fault {
  reason: FailName;
  detail: string;
}

/** An unknown reason cannot be overridden. */
export const isOverridable = (name: string) =>
  Object.hasOwn(failReasons, name) && failReasons[name as FailName].overridable;
