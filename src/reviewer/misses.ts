import type { Draft } from "../contract/draft.ts";
import type { Finding } from "../contract/finding.ts";
import type { Graphs } from "../contract/graph.ts";
import { byImportance } from "../contract/order.ts";
import type { Dropped } from "../contract/review.ts";
import type { Declined, LikelyMiss } from "../contract/verdict.ts";
import { eachView } from "../contract/views.ts";
import { ClaimTable } from "./claim-table.ts";

const sizeOf = (graphs: Graphs | undefined) =>
  Object.values(graphs?.views ?? {}).reduce((sum, { nodes, edges }) => sum + nodes.length + edges.length, 0);

/**
 * The reviewer's answer to the critic's likely misses, given a second look at the files with the rules that they name.
 * What that look finds is promoted, for the next round to check; the rest is declined with the reason.
 */
export function considerMisses(
  draft: Draft,
  misses: readonly LikelyMiss[],
  secondLook: Draft,
  dropped: readonly Dropped[],
): { draft: Draft; declined: Declined[] } {
  const table = new ClaimTable(draft.claims);
  const moved = <T extends { evidence: number[] }>(part: T): T => ({
    ...part,
    evidence: table.add(part.evidence.flatMap((index) => secondLook.claims[index] ?? [])),
  });
  const findings = new Map(draft.findings.map((finding) => [finding.id, finding]));
  const isFuller = misses.some(({ rule }) => !rule) && sizeOf(secondLook.graphs) > sizeOf(draft.graphs);

  const rationaleFor = (miss: LikelyMiss): string | undefined => {
    if (!miss.rule) return isFuller ? undefined : "Derived again from the files, the graphs are no fuller.";
    const found = secondLook.findings.find((finding) => answers(finding, miss, secondLook));
    if (!found) return `Run again, ${miss.rule} finds no violation there.`;
    const drop = dropped.find(({ id }) => id === found.id);
    if (drop) return `Its finding ${drop.id} was dropped: ${drop.reason}.`;
    findings.set(found.id, {
      ...moved(found),
      ...(found.alsoAt && { alsoAt: found.alsoAt.map(moved) }),
      ...(found.counterpart && { counterpart: moved(found.counterpart) }),
    });
    return undefined;
  };
  const declined = misses.flatMap((miss) => {
    const rationale = rationaleFor(miss);
    return rationale ? [{ ...miss, rationale }] : [];
  });

  const fuller = isFuller ? secondLook.graphs : undefined;
  const graphs = fuller && {
    ...fuller,
    views: eachView((view) => ({ ...fuller.views[view], edges: fuller.views[view].edges.map(moved) })),
  };
  const sorted = [...findings.values()].sort(byImportance);
  return { draft: { ...draft, findings: sorted, ...(graphs && { graphs }), claims: table.claims }, declined };
}

/** Its comment can stand elsewhere than the miss, as at the `$ref` to a common type, so its claims count too. */
const answers = (finding: Finding, { rule, key, file, line }: LikelyMiss, { claims }: Draft) =>
  finding.rule === rule &&
  [finding, ...(finding.alsoAt ?? [])].some(
    (site) =>
      (site.file === file && site.line === line) ||
      site.evidence.some((index) => {
        const claim = claims[index];
        return claim?.kind === "present" && key === `${rule} ${claim.file}#${claim.pointer}`;
      }),
  );
