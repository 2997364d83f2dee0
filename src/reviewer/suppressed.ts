import { nodeAt } from "../api/node-at.ts";
import type { Claim } from "../contract/claim.ts";
import type { Finding, Site } from "../contract/finding.ts";
import { once, onceByText } from "../contract/maps.ts";
import { outcomeOf } from "../contract/outcome.ts";
import type { Review } from "../contract/review.ts";
import { mayReport, namesRule } from "../lintdiff/names.ts";
import type { Rule } from "../rules/rule.ts";
import { weaknessOf } from "../rules/suppressions/reasons.ts";
import type { Documents } from "../source/documents.ts";
import { keysOfPointer } from "../source/json.ts";
import type { Suppression } from "../source/suppressions.ts";
import { coversPath, suppressionsFor } from "../source/suppressions-scope.ts";
import { pathOf } from "../source/suppressions-where.ts";

interface Place {
  file: string;
  pointer: string;
}

/**
 * Marks the new findings that a justified suppression of their LintDiff rule covers. It must stand on the base, and
 * still at the head, so a change cannot silence itself. Both are read from the files, never taken from the draft.
 */
export function withSuppressionWaivers(
  review: Review,
  { head, base = head }: { head: Documents; base?: Documents | undefined },
  rules: readonly Rule[],
): Review {
  const counterparts = new Map(rules.map(({ id, lintDiff }) => [id, lintDiff ?? []]));
  const justifiedIn = once((side: Documents) =>
    onceByText((file) => suppressionsFor(side, file).filter(({ reason }) => !weaknessOf(reason))),
  );
  const findings = review.findings.map((finding): Finding => {
    const names = (counterparts.get(finding.rule) ?? []).filter((name) => mayReport(name, finding));
    if (finding.waived || finding.classification !== "new" || names.length === 0) return finding;
    const covering = (side: Documents, place: Place) =>
      justifiedIn(side)(place.file).find((entry) => namesRule(entry.code, ...names) && covers(entry, place, head));
    const waiverOf = (site: Site) =>
      placesOf(site, review.claims)
        .map((place) => covering(head, place) && covering(base, place))
        .find(Boolean);
    const waiver = waiverOf(finding);
    if (!waiver || !(finding.alsoAt ?? []).every(waiverOf)) return finding;
    const by = `the suppression of ${waiver.code} in ${waiver.document.file}, line ${waiver.line}`;
    return { ...finding, waived: { by, reason: waiver.reason } };
  });
  return review.outcome === "invalidated"
    ? review
    : { ...review, findings, outcome: outcomeOf({ ...review, findings }) };
}

/** The linter often reports the fact that decides a finding, such as a property's `format`, and not the property. */
function placesOf({ file, pointer = "", evidence: [first = -1] }: Site, claims: readonly Claim[]): Place[] {
  const deciding = claims[first];
  return [{ file, pointer }, ...(deciding && "pointer" in deciding && deciding.side === "head" ? [deciding] : [])];
}

function covers(suppression: Suppression, { file, pointer }: Place, head: Documents): boolean {
  if (coversPath(suppression, keysOfPointer(pointer))) return true;
  const document = head.get(file);
  // A `where` copied from the linter may run through a `$ref`.
  return suppression.where.map(pathOf).some((path) => {
    const node = document && path && nodeAt(document, path);
    return node && node.document === document && `${pointer}/`.startsWith(`${node.pointer}/`);
  });
}
