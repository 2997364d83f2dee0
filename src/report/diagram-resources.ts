import type { Graph, GraphEdge, GraphNode } from "../contract/graph.ts";
import { groupBy } from "../contract/maps.ts";
import { notesOf, resourceBox } from "./diagram-labels.ts";
import { atMost, type Flowchart, styleOf } from "./flowchart.ts";

/** More nodes than this make a top-down tree too wide to read. */
const mostTopDown = 4;
/** Past either, arrows across the tree become a tangle, so each box names its links. */
const [mostResources, mostArrows] = [25, 12];

const verbs: Partial<Record<GraphEdge["kind"], string>> = {
  references: "refers to",
  embeds: "holds",
  extends: "extends",
};

/** A small tree top-down; else a panel for each namespace, which repeats what it needs of the others. */
export function drawResources(chart: Flowchart, { nodes, edges }: Graph): void {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const links = edges.flatMap((edge) => {
    const [from, to] = [byId.get(edge.from), byId.get(edge.to)];
    return from && to ? [{ edge, from, to }] : [];
  });
  const resources = nodes.filter(({ kind }) => kind === "resource");
  const across = links.filter(({ edge }) => edge.kind !== "child");
  const isCrowded = resources.length > mostResources || across.length > mostArrows;
  const parents = new Map(links.filter(({ edge }) => edge.kind === "child").map(({ from, to }) => [to, from]));
  // In a crowd, siblings from which nothing leads share a box, or arrows would pass behind them.
  const boxKeyOf = (node: GraphNode) =>
    isCrowded && !links.some(({ from }) => from === node) ? `${parents.get(node)?.id} ${node.mark}` : node.id;

  const draw = (members: readonly GraphNode[], title = "") => {
    const namespace = `${title.split(" ")[0]}/`;
    const inPanel = (label: string) => (title && label.startsWith(namespace) ? label.slice(namespace.length) : label);
    const nameOf = (node: GraphNode) => {
      const prefix = `${parents.get(node)?.label}/`;
      const isShort = title && members.includes(node) && node.label.startsWith(prefix);
      return isShort ? `…/${node.label.slice(prefix.length)}` : inPanel(node.label);
    };
    const boxOf = (node: GraphNode) => {
      const named = across.filter(({ from }) => isCrowded && from === node && members.includes(node));
      const lines = named.map(({ edge, to }) => `${verbs[edge.kind]} ${inPanel(to.label)}`);
      return resourceBox(chart, node, nameOf(node), atMost([...new Set(lines)], 4));
    };
    const ids = new Map<GraphNode, string>();
    for (const box of groupBy(members, boxKeyOf).values()) {
      const lines = box.map((node) => [nameOf(node), ...notesOf(node)].join(", "));
      ids.set(box[0], box.length > 1 ? chart.node(lines, "box", styleOf(box[0].mark)) : boxOf(box[0]));
    }
    for (const { edge, from, to } of links) {
      const sharesBox = members.includes(to) && !ids.has(to);
      if (!members.includes(from) || sharesBox || (isCrowded && edge.kind !== "child")) continue;
      const [start = "", end = boxOf(to)] = [ids.get(from), ids.get(to)];
      ids.set(to, end);
      const label = edge.label === undefined || edge.label === to.label ? verbs[edge.kind] : edge.label;
      chart.link(start, edge.kind === "child" ? "-->" : "-.->", end, label ? [label] : []);
    }
  };
  const groups = groupBy(resources, ({ group = "" }) => group.toLowerCase());
  if (groups.size === 1 && nodes.length <= mostTopDown) draw(resources);
  else
    chart.stack(
      Array.from(groups.values(), (members) =>
        chart.subgraph(members[0].group ?? "", () => draw(members, members[0].group)),
      ),
    );
}
