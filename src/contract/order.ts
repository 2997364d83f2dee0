import type { Category, Severity } from "./common.ts";
import type { Finding } from "./finding.ts";

const severityRank: Record<Severity, number> = { blocking: 0, warning: 1, suggestion: 2 };

const categoryRank: Record<Category, number> = {
  security: 0,
  validity: 1,
  compatibility: 2,
  correctness: 3,
  resources: 4,
  operations: 5,
  "long-running": 6,
  tooling: 7,
  schemas: 8,
  naming: 9,
  documentation: 10,
};

export const isAbove = (severity: Severity, limit: Severity) => severityRank[severity] < severityRank[limit];

export const capSeverity = (severity: Severity, limit: Severity) => (isAbove(severity, limit) ? limit : severity);

/** Compares by code unit, so that the order is the same in every locale. */
export const byText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

export function byImportance(a: Finding, b: Finding): number {
  return (
    Number(a.classification === "existing") - Number(b.classification === "existing") ||
    severityRank[a.severity] - severityRank[b.severity] ||
    categoryRank[a.category] - categoryRank[b.category] ||
    byText(a.file, b.file) ||
    a.line - b.line ||
    byText(a.id, b.id)
  );
}
