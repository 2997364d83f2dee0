/** A maintainer's `/review override` can restore a finding that failed for one of these. */
const overridable = [
  "wrong-line",
  "line-in-conflict-region",
  "misclassified",
  "severity-too-high",
  "rule-not-found",
  "rule-misapplied",
  "file-fetch-failed",
  "missing-inputs",
] as const;

/** Everything that the critic can fail something for. */
export type FailName =
  | (typeof overridable)[number]
  | "claim-false"
  | "proof-incomplete"
  | "identity-mismatch"
  | "downstream-ci-conflict"
  | "suppression-path-mismatch"
  | "override-reason-invalid"
  | "unescaped-mention"
  | "hash-number-autolink"
  | "unsafe-markup"
  | "skip-not-justified"
  | "shift-misclassified"
  | "fix-not-verified"
  | "fix-anchor-wrong"
  | "fix-anchor-unreachable"
  | "graph-fabrication"
  | "session-sha-moved"
  | "session-sha-unreachable";

export interface Fault {
  reason: FailName;
  detail: string;
}

export const isOverridable = (name: string) => overridable.some((reason) => reason === name);
