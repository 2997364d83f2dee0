import type { Graph, GraphNode } from "../contract/graph.ts";
import { groupBy } from "../contract/maps.ts";
import { markOf, notesOf, operationName, resourceBox } from "./diagram-labels.ts";
import { type Flowchart, styleOf } from "./flowchart.ts";

/** Past this, a resource's operations share a box. */
const mostBoxes = 40;

interface Served {
  resource: GraphNode | undefined;
  operations: [GraphNode, ...GraphNode[]];
}

function byResource({ nodes, edges }: Graph): Served[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const owners = new Map(edges.map(({ from, to }) => [to, from]));
  const all = nodes.filter(({ kind }) => kind === "operation");
  const groups = groupBy(all, ({ id, group }) => owners.get(id) ?? `none in ${group}`);
  return Array.from(groups, ([id, operations]) => ({ resource: byId.get(id), operations }));
}

function drawServed(chart: Flowchart, { resource, operations }: Served, isShared: boolean): void {
  const from = resource && resourceBox(chart, resource);
  for (const box of groupBy(operations, ({ id, mark = "" }) => (isShared ? mark : id)).values()) {
    const lines = isShared
      ? [...markOf(box[0]), ...box.map(operationName)]
      : [[operationName(box[0]), ...notesOf(box[0])].join(", ")];
    const id = chart.node(lines, "round", styleOf(box[0].mark));
    if (from) chart.link(from, "---", id);
  }
}

/** A panel for each resource. */
export function drawOperations(chart: Flowchart, graph: Graph): void {
  const all = byResource(graph);
  const isShared = all.flatMap(({ operations }) => operations).length > mostBoxes;
  const isOneApi = new Set(all.map(({ operations }) => operations[0].group)).size === 1;
  // Mermaid puts the last panel on top.
  for (const served of all.toReversed()) {
    const title = [served.resource ? "" : "Other operations", isOneApi ? "" : served.operations[0].group].join(" ");
    chart.subgraph(title, () => drawServed(chart, served, isShared));
  }
}

/** A panel for each namespace, where each resource has a box of new, of changed and of removed operations. */
export function drawDelta(chart: Flowchart, graph: Graph): void {
  const groups = groupBy(byResource(graph), ({ operations }) => operations[0].group ?? "");
  const panels = Array.from(groups, ([title, members]) =>
    chart.subgraph(title, () => {
      for (const served of members) drawServed(chart, served, true);
    }),
  );
  chart.stack(panels);
}
