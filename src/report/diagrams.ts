import type { Graph, GraphNode, Graphs, View } from "../contract/graph.ts";
import type { Diagrams } from "../contract/review.ts";
import { eachView } from "../contract/views.ts";
import { drawDelta, drawOperations } from "./diagram-operations.ts";
import { drawResources } from "./diagram-resources.ts";
import { drawSecrets } from "./diagram-secrets.ts";
import { Flowchart } from "./flowchart.ts";

const layouts: Record<View, [header: string, draw: (chart: Flowchart, graph: Graph) => void]> = {
  resource: ["graph TD", drawResources],
  operation: ["graph LR", drawOperations],
  sensitiveData: ["flowchart LR", drawSecrets],
  versionDelta: ["graph TD", drawDelta],
};

/** Mermaid refuses a longer text, or more edges. */
const [maxTextSize, maxEdges] = [50_000, 500];

export const diagramsOf = ({ views }: Graphs): Diagrams => eachView((view) => diagramOf(view, views[view]));

function diagramOf(view: View, graph: Graph): string {
  const [header, draw] = layouts[view];
  const chart = new Flowchart(header);
  if (graph.counts) chart.node(["Too many to draw", ...graph.counts.map(({ amount, label }) => `${amount} ${label}`)]);
  else if (graph.nodes.length > 0) draw(chart, graph);
  else return "";
  const source = chart.toString();
  if (source.length < maxTextSize && chart.links < maxEdges) return source;
  const countOf = (kind: GraphNode["kind"]) => graph.nodes.filter((node) => node.kind === kind).length;
  const counts = (["resource", "operation", "secret"] as const).map((kind) => ({
    label: `${kind}s`,
    amount: countOf(kind),
  }));
  return diagramOf(view, { nodes: [], edges: [], counts: counts.filter(({ amount }) => amount > 0) });
}
