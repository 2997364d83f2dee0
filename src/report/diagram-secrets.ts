import type { Graph, GraphEdge, GraphNode } from "../contract/graph.ts";
import { groupBy } from "../contract/maps.ts";
import { markOf, operationName } from "./diagram-labels.ts";
import { atMost, type Flowchart, styleOf } from "./flowchart.ts";

/** Requests, secrets and responses in three columns. Secrets that take the same ways share a box. */
export function drawSecrets(chart: Flowchart, { nodes, edges }: Graph): void {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const bySecret = groupBy(edges, ({ kind, from, to }) => (kind === "accepts" ? to : from));
  const operationOf = ({ kind, from, to }: GraphEdge) => (kind === "accepts" ? from : to);
  const waysOf = ({ id }: GraphNode) => bySecret.get(id) ?? [];
  const signatureOf = (secret: GraphNode) =>
    `${secret.mark} ${waysOf(secret).map((edge) => edge.kind + operationOf(edge))}`;
  const secrets = nodes.filter(({ kind }) => kind === "secret");
  const isOneApi = new Set(secrets.map(({ group }) => group)).size === 1;

  for (const box of groupBy(secrets, signatureOf).values()) {
    const [first] = box;
    const names = box.map(({ detail, label }) => (detail ? `${detail}.${label}` : label));
    const notes = [...markOf(first), ...(isOneApi || !first.group ? [] : [first.group])];
    const id = chart.node([...atMost(names, 8), ...notes], "hexagon", styleOf(first.mark));
    for (const ways of groupBy(waysOf(first), ({ kind, leaks }) => `${kind} ${leaks}`).values()) {
      const [{ kind, leaks }] = ways;
      const ends = ways.flatMap((edge) => byId.get(operationOf(edge)) ?? []);
      const lines = ends.map((end) => operationName(end) + (end.mark === "added" ? ", new" : ""));
      const operations = chart.node(atMost(lines, 5), "round", leaks && "leak");
      if (kind === "accepts") chart.link(operations, "-->", id, ["takes in"]);
      else chart.link(id, leaks ? "==>" : "-->", operations, [leaks ? "leaks" : "gives out"]);
    }
  }
}
