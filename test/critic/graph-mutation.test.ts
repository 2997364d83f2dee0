import { expect, test } from "vitest";
import type { Graph, GraphEdge } from "../../src/contract/graph.ts";
import { eachView } from "../../src/contract/views.ts";
import { ClaimChecker } from "../../src/critic/claims.ts";
import { checkGraphs } from "../../src/critic/graph.ts";
import { openSides, openWorkspace } from "../../src/source/workspace.ts";
import { analyze } from "../../src/stages/analyze.ts";
import { firstInputs } from "../../src/stages/critique.ts";
import { hasCorpus } from "../support/corpus.ts";
import { historyCases, services, sessionFor } from "../support/corpus-sessions.ts";

/** A node of the same kind as the one at this end, under another name. */
function strangerTo({ nodes }: Graph, id: string): string {
  const own = nodes.find((node) => node.id === id);
  const isStranger = ({ kind, label, pointer }: Graph["nodes"][number]) =>
    kind === own?.kind && label.toLowerCase() !== own.label.toLowerCase() && pointer !== own.pointer;
  return nodes.find(isStranger)?.id ?? "nowhere";
}

const corruptions: Record<string, (edge: GraphEdge, graph: Graph) => Partial<GraphEdge>> = {
  "another start": ({ from }, graph) => ({ from: strangerTo(graph, from) }),
  "another end": ({ to }, graph) => ({ to: strangerTo(graph, to) }),
  reversed: ({ from, to }) => ({ from: to, to: from }),
  "no claims": () => ({ evidence: [] }),
  "no deciding claim": ({ evidence }) => ({ evidence: evidence.slice(1) }),
};

test.skipIf(!hasCorpus)("the critic fails every corrupted edge of the corpus", async () => {
  const missed: string[] = [];
  let tried = 0;
  for (const name of [...historyCases, ...services]) {
    const session = await sessionFor(name);
    const workspace = openWorkspace(session);
    const draft = await analyze(session, workspace, []);
    const checker = new ClaimChecker(openSides(session, undefined, workspace.head.cache));
    const { graphs } = draft;
    if (!graphs) continue;
    for (const [how, corrupt] of Object.entries(corruptions)) {
      const views = eachView((view) => {
        const graph = graphs.views[view];
        return { ...graph, edges: graph.edges.map((edge) => ({ ...edge, ...corrupt(edge, graph) })) };
      });
      const inputs = firstInputs(session, { ...draft, reviewed: [], graphs: { ...graphs, views } });
      const caught = new Set(checkGraphs(inputs, [], checker).fabricated);
      const edges = Object.values(views).flatMap((graph) => graph.edges);
      missed.push(...edges.filter(({ id }) => !caught.has(id)).map(({ id, kind }) => `${name} ${id} ${kind}: ${how}`));
      tried += edges.length;
    }
  }
  expect(tried).toBeGreaterThan(2000);
  expect(missed).toEqual([]);
});
