import { Node } from "../api/node.ts";
import { byVersion, pathInAnyVersion, versionFolderOf } from "../api/version.ts";
import type { Finding, Site } from "../contract/finding.ts";
import { findingId } from "../contract/identity.ts";
import { groupBy } from "../contract/maps.ts";
import { byImportance, byText, capSeverity, isAbove } from "../contract/order.ts";
import { isMechanical } from "../rules/configured.ts";
import { type Candidate, placeOf } from "./candidate.ts";
import type { ClaimTable } from "./claim-table.ts";

/** The candidates of one finding, the one to comment on first. */
export type Cause = [Candidate, ...Candidate[]];

export const severityOf = ({ rule, violation }: Candidate) =>
  capSeverity(rule.severity, violation.lesser ? "warning" : (violation.severity ?? rule.severity));

const fileOf = ({ anchor }: Candidate) => anchor.document.file;

/** Versions of one service are one family; two unrelated specs that happen to share a title are not. */
const familyOf = (candidate: Candidate) => {
  const version = versionFolderOf(fileOf(candidate));
  return version && /^\d{4}-/.test(version.name) ? version.service : pathInAnyVersion(fileOf(candidate));
};

function byProminence(a: Candidate, b: Candidate): number {
  const [first, second] = [versionFolderOf(fileOf(a)), versionFolderOf(fileOf(b))];
  const rank = (x: Candidate, y: Candidate) => Number(isAbove(severityOf(x), severityOf(y)));
  return rank(b, a) - rank(a, b) || (first && second ? byVersion(second, first) : 0);
}

/** One cause is one finding, however many operations or versions reach it. Keyed by element. */
export function causesOf(candidates: readonly Candidate[]): [string, Cause][] {
  const byElement = groupBy(candidates, ({ rule, element }) => `${rule.id}\n${element}`);
  return [...byElement.values()].flatMap((group): [string, Cause][] => {
    const { element } = group[0];
    if (group.length === 1) return [[element, group]];
    const families = [...groupBy(group, familyOf)].sort(([a], [b]) => byText(a, b));
    return families.map(([family, members], index) => {
      const fresh = members.filter(({ counterpart }) => !counterpart);
      return [
        index === 0 ? element : `${element} in ${family}`,
        (fresh.length > 0 ? fresh : members).sort(byProminence) as Cause,
      ];
    });
  });
}

const pointerOf = ({ anchor }: Candidate) => (anchor instanceof Node ? { pointer: anchor.nearest().pointer } : {});

function siteOf(candidate: Candidate, table: ClaimTable): Site {
  const { anchor } = candidate;
  const { file, documents } = anchor.document;
  return {
    ...(documents.side === "base" && { side: "base" }),
    file,
    ...placeOf(anchor),
    ...pointerOf(candidate),
    evidence: table.add(candidate.claims),
  };
}

function findingOf(element: string, cause: Cause, table: ClaimTable): Finding {
  const places = new Map<string, Candidate>();
  for (const candidate of cause) {
    const { anchor } = candidate;
    const place = `${fileOf(candidate)}#${anchor instanceof Node ? anchor.nearest().pointer : anchor.line}`;
    if (!places.has(place)) places.set(place, candidate);
  }
  const [main] = cause;
  const { rule, violation, counterpart } = main;
  const alsoAt = [...places.values()].slice(1);
  const operations = new Set(
    cause.flatMap((candidate) => candidate.violation.operations ?? []).map(({ label }) => label),
  );
  return {
    id: findingId(rule.id, element),
    rule: rule.id,
    severity: severityOf(main),
    classification: counterpart ? "existing" : "new",
    breaking: !!rule.breaking,
    message: violation.message,
    ...siteOf(main, table),
    element,
    category: rule.category,
    origin: !isMechanical(rule) ? "model" : rule.heuristic ? "heuristic" : "rule",
    quote: (violation.lesser && rule.lesser) || rule.statement,
    fix: violation.fix ?? rule.fix,
    ...(violation.lintDiff && { lintDiff: [...violation.lintDiff] }),
    ...(operations.size > 0 && { operations: [...operations] }),
    ...(alsoAt.length > 0 && { alsoAt: alsoAt.map((candidate) => siteOf(candidate, table)) }),
    ...(counterpart && {
      counterpart: { file: fileOf(counterpart), ...pointerOf(counterpart), evidence: table.add(counterpart.claims) },
    }),
  };
}

export const findingsOf = (causes: readonly [string, Cause][], table: ClaimTable) =>
  causes.map(([element, cause]) => findingOf(element, cause, table)).sort(byImportance);
