import type { GraphNode } from "../contract/graph.ts";
import { type Flowchart, styleOf } from "./flowchart.ts";

const markWords = { added: "new", changed: "changed", removed: "removed", "examples-only": "examples only" };

/** In words too, since not every reader tells the colours apart. */
export const markOf = ({ mark }: GraphNode) => (mark ? [markWords[mark]] : []);

export const notesOf = (node: GraphNode) => [...(node.detail ? [node.detail] : []), ...markOf(node)];

export function operationName({ method = "", label }: GraphNode): string {
  const prefix = `${method.toUpperCase()} `;
  return label.startsWith(prefix) ? label : prefix + label;
}

export function resourceBox(chart: Flowchart, node: GraphNode, name = node.label, more: string[] = []): string {
  const lines = [name, notesOf(node).join(", "), ...more].filter(Boolean);
  return node.kind === "external"
    ? chart.node(lines, "round", "external")
    : chart.node(lines, "box", styleOf(node.mark));
}
