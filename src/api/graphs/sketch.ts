import type { Claim } from "../../contract/claim.ts";
import type { Graph, GraphEdge, GraphNode, View } from "../../contract/graph.ts";
import { isTemplate } from "../arm-path.ts";
import { claimsOf, type Fact, placeOf } from "../fact.ts";
import type { Node } from "../node.ts";
import type { Operation } from "../operation.ts";
import type { Resource } from "../resource.ts";
import type { Focus } from "./focus.ts";
import type { Branch } from "./outline.ts";

/** Stores claims and returns their indexes. */
export type Prove = (claims: readonly Claim[]) => number[];

type Loose<T> = { [K in keyof T]: T[K] | undefined };
type NodeFacts = Pick<GraphNode, "kind" | "label"> & Loose<Pick<GraphNode, "method" | "detail" | "mark">>;

const scopes = {
  resourceGroup: "resource group",
  subscription: "subscription",
  tenant: "tenant",
  extension: "extension",
};

function detailOf({ tracked, model, depth, scope, segments }: Resource): string {
  const name = segments.at(-1) ?? "";
  // A model with an optional location, or with a part that cannot be read, may be either.
  const isProxy = !model?.opaque && !model?.property("location");
  const kind = tracked ? "tracked" : isProxy && "proxy";
  return [!isTemplate(name) && `named ${name}`, kind, depth === 1 && scopes[scope]].filter(Boolean).join(", ");
}

/** One view while it is being drawn. */
export class Sketch {
  readonly graph: Graph = { nodes: [], edges: [] };
  private readonly ids = new Map<unknown, string>();

  constructor(
    private readonly view: View,
    private readonly prove: Prove,
  ) {}

  /** Adds the node once for each `key`, and returns its id. */
  node(key: unknown, { api, before }: Focus, at: Node, { kind, label, method, detail, mark }: NodeFacts): string {
    let id = this.ids.get(key);
    if (id === undefined) {
      id = `${this.view}-n${this.ids.size + 1}`;
      this.ids.set(key, id);
      const spec = api.specs[0] ?? before?.specs[0];
      const namespace = /^.*\/providers\/([^/{]+)/i.exec(at.key)?.[1] ?? spec?.namespace;
      const group = api.isArm ? [namespace, api.version?.name].filter(Boolean).join(" ") : spec?.file;
      this.graph.nodes.push({
        ...{ id, kind, label, ...placeOf(at.document), pointer: at.pointer },
        ...(method && { method }),
        ...(detail && { detail }),
        ...(group && { group }),
        ...(mark && { mark }),
      });
    }
    return id;
  }

  resource(focus: Focus, branch: Branch): string {
    const { label, pathNode, resource } = branch;
    const detail = resource && detailOf(resource);
    return this.node(branch, focus, pathNode, { kind: "resource", label, detail, mark: focus.marks.get(branch) });
  }

  operation(focus: Focus, operation: Operation): string {
    const { label, method, pathNode } = operation;
    const detail = operation.longRunning.isTrue ? "long-running" : undefined;
    const mark = focus.marks.get(operation);
    return this.node(operation, focus, pathNode, { kind: "operation", label, method, detail, mark });
  }

  edge(from: string, to: string, proof: Fact, facts: Pick<GraphEdge, "kind" | "label" | "leaks">): void {
    const claims = claimsOf(proof);
    const { edges } = this.graph;
    if (claims)
      edges.push({ id: `${this.view}-e${edges.length + 1}`, from, to, ...facts, evidence: this.prove(claims) });
  }
}
