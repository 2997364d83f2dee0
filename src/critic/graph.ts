import type { RuleStatement } from "../contract/catalogue.ts";
import type { CriticInputs } from "../contract/critic-inputs.ts";
import type { Draft } from "../contract/draft.ts";
import type { Finding } from "../contract/finding.ts";
import type { Graph, GraphEdge, GraphNode, Graphs } from "../contract/graph.ts";
import { secretRule } from "../contract/secrecy.ts";
import type { LikelyMiss, Tracks, Verdict } from "../contract/verdict.ts";
import { eachView, withoutParts } from "../contract/views.ts";
import type { ClaimChecker } from "./claims.ts";
import { isAbout } from "./graph-edges.ts";
import { likelyMisses, type Passed } from "./graph-misses.ts";
import { findNode } from "./graph-nodes.ts";
import type { Fault } from "./reasons.ts";
import { provenClaims } from "./site.ts";

interface GraphVerdict {
  track: Tracks["graph"];
  /** The ids of nodes and edges. */
  fabricated: string[];
  /** By the id of a finding that rests on a fabricated edge. */
  faults: Map<string, Fault>;
  likelyMisses: LikelyMiss[];
}

export const noGraphVerdict: GraphVerdict = { track: "na", fabricated: [], faults: new Map(), likelyMisses: [] };

/** The graph track: checks every node and edge, then walks the specs itself to see what the draft left out. */
export function checkGraphs(
  { report: draft, filesReviewed, graphsProduced, consideredAndDeclined }: CriticInputs,
  catalogue: readonly RuleStatement[],
  checker: ClaimChecker,
): GraphVerdict {
  const { views } = draft.graphs ?? {};
  if (!views || !graphsProduced) return noGraphVerdict;
  checker.prefetch(draft.claims);
  const fabricated: string[] = [];
  const faults = new Map<string, Fault>();
  const passed = eachView((view) => {
    const { nodes, edges } = views[view];
    const kept = passedOf(views[view], draft, checker);
    const sound = new Set<unknown>([...kept.nodes.map(({ node }) => node), ...kept.edges.map(({ edge }) => edge)]);
    fabricated.push(...[...nodes, ...edges].filter((part) => !sound.has(part)).map(({ id }) => id));
    for (const edge of edges.filter((one) => !sound.has(one))) {
      const detail = `It rests on the graph edge ${edge.id}, which its claims do not prove.`;
      for (const finding of draft.findings)
        if (restsOn(finding, edge, nodes)) faults.set(finding.id, { reason: "graph-fabrication", detail });
    }
    return kept;
  });

  // A degraded draft has already said that it lacks parts; a downgraded one is compared for secrets alone.
  const { sensitiveData } = passed;
  const compared =
    graphsProduced === true
      ? passed
      : graphsProduced === "degraded" || views.sensitiveData.counts
        ? {}
        : { sensitiveData };
  const checksSecrets = catalogue.some(({ id }) => id === secretRule);
  const declined = new Set(consideredAndDeclined.map(({ key }) => key));
  const misses = likelyMisses(draft, filesReviewed, compared, checksSecrets, checker).filter(
    ({ key }) => !declined.has(key),
  );
  const track = fabricated.length > 0 ? "fail-fabrication" : misses.some(({ rule }) => !rule) ? "warn" : "pass";
  return { track, fabricated, faults, likelyMisses: misses };
}

/** What may be shown of the graphs: nothing, unless a critic has looked at them. */
export function passedGraphs({ graphs }: Draft, { tracks, fabricated }: Verdict): Graphs | undefined {
  const isChecked = tracks.graph === "fail-fabrication" ? fabricated.length > 0 : tracks.graph !== "na";
  return graphs && isChecked ? withoutParts(graphs, fabricated) : undefined;
}

function passedOf({ nodes, edges }: Graph, { claims }: Draft, checker: ClaimChecker): Passed {
  const found = new Map(nodes.map((node) => [node.id, findNode(node, checker.sides[node.side])]));
  return {
    nodes: [...found.values()].filter((node) => node !== undefined),
    edges: edges.flatMap((edge) => {
      const [from, to, proven] = [
        found.get(edge.from),
        found.get(edge.to),
        provenClaims(edge.evidence, claims, checker),
      ];
      return from && to && Array.isArray(proven) && isAbout(edge, from, to, proven) ? [{ edge, from, to }] : [];
    }),
  };
}

/** It cites all that the edge cites, or it stands at the edge's one end and names the operation at the other. */
function restsOn(finding: Finding, { evidence, from, to }: GraphEdge, nodes: readonly GraphNode[]): boolean {
  const ends = nodes.filter(({ id }) => id === from || id === to);
  return [finding, ...(finding.alsoAt ?? [])].some(
    (site) =>
      (evidence.length > 1 && evidence.every((index) => site.evidence.includes(index))) ||
      (ends.some(({ kind, file, pointer }) => kind === "secret" && file === site.file && pointer === site.pointer) &&
        ends.some(({ kind, label }) => kind === "operation" && finding.operations?.includes(label))),
  );
}
