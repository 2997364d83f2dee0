import type { Graphs, View } from "./graph.ts";

export const eachView = <T>(make: (view: View) => T): Record<View, T> => ({
  resource: make("resource"),
  operation: make("operation"),
  sensitiveData: make("sensitiveData"),
  versionDelta: make("versionDelta"),
});

/** Without these nodes and edges, or any edge that ends at one of those nodes. */
export function withoutParts({ produced, views }: Graphs, ids: readonly string[]): Graphs {
  const gone = new Set(ids);
  return {
    produced,
    views: eachView((view) => ({
      ...views[view],
      nodes: views[view].nodes.filter(({ id }) => !gone.has(id)),
      edges: views[view].edges.filter(({ id, from, to }) => ![id, from, to].some((part) => gone.has(part))),
    })),
  };
}
