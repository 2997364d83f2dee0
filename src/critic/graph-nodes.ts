import type { GraphNode } from "../contract/graph.ts";
import type { Documents } from "../source/documents.ts";
import { isObject } from "../source/json.ts";
import { lastKey, operationAt, type PlainOperation } from "./graph-paths.ts";
import { type Spot, spotAt } from "./plain-walk.ts";

/** A node that the critic has found for itself. */
export interface Found {
  node: GraphNode;
  documents: Documents;
  spot: Spot;
  /** The last key of its pointer: a path, or a property's name. */
  key: string;
  operation?: PlainOperation | undefined;
}

/** Undefined unless the node stands where it says, under that name. */
export function findNode(node: GraphNode, documents: Documents | undefined): Found | undefined {
  if (!documents) return undefined;
  const [spot, key] = [spotAt(documents, node.file, node.pointer), lastKey(node.pointer)];
  const operation = node.kind === "operation" ? operationAt(documents, spot, node.method ?? "") : undefined;
  const isNamed = {
    operation: () => operation?.label === node.label,
    resource: () => isObject(spot.value) && namesPath(node.label, key),
    external: () => spot.value === node.label || namesPath(node.label, key),
    secret: () => key === node.label && node.pointer.includes("/properties/"),
  }[node.kind];
  return spot.value !== undefined && isNamed() ? { node, documents, spot, key, operation } : undefined;
}

/** Whether the label's segments are among the path's, in order. */
export function namesPath(label: string, path: string): boolean {
  const segments = path.toLowerCase().split(/[/?]/);
  let next = 0;
  for (const word of label.toLowerCase().split(/[/?]/)) {
    next = segments.indexOf(word, next) + 1;
    if (next === 0) return false;
  }
  return true;
}
