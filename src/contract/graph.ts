import { type Static, Type } from "@sinclair/typebox";
import { Evidence, SideName } from "./claim.ts";
import { Closed, FilePath, OneOf, Pointer } from "./common.ts";

export const Mark = OneOf(["added", "changed", "removed", "examples-only"]);
export type Mark = Static<typeof Mark>;

export const GraphNode = Closed({
  id: Type.String(),
  kind: OneOf(["resource", "external", "operation", "secret"]),
  label: Type.String({ description: "A name that can be read off its place" }),
  side: SideName,
  file: FilePath,
  pointer: Pointer,
  method: Type.Optional(Type.String({ description: "Of an operation, whose place is its path's entry" })),
  detail: Type.Optional(Type.String()),
  group: Type.Optional(Type.String({ description: "Its namespace or API" })),
  mark: Type.Optional(Mark),
});
export type GraphNode = Static<typeof GraphNode>;

/** docs/graphs.md says what each kind must prove. */
export const GraphEdge = Closed({
  id: Type.String(),
  kind: OneOf(["child", "extends", "references", "embeds", "serves", "accepts", "returns"]),
  from: Type.String(),
  to: Type.String(),
  label: Type.Optional(Type.String()),
  leaks: Type.Optional(Type.Literal(true, { description: "The response is one that must hold no secret" })),
  evidence: Evidence,
});
export type GraphEdge = Static<typeof GraphEdge>;

export const Graph = Closed({
  nodes: Type.Array(GraphNode),
  edges: Type.Array(GraphEdge),
  counts: Type.Optional(
    Type.Array(Closed({ label: Type.String(), amount: Type.Integer() }), {
      description: "In place of nodes and edges, when they are too many to draw",
    }),
  ),
});
export type Graph = Static<typeof Graph>;

export const Views = Closed({ resource: Graph, operation: Graph, sensitiveData: Graph, versionDelta: Graph });
export type Views = Static<typeof Views>;
export type View = keyof Views;

/** `false` on the fast track, `downgraded` when too large to draw, `degraded` after a failure. */
export const GraphsProduced = Type.Union([Type.Boolean(), OneOf(["downgraded", "degraded"])]);
export type GraphsProduced = Static<typeof GraphsProduced>;

export const Graphs = Closed({ produced: GraphsProduced, views: Views });
export type Graphs = Static<typeof Graphs>;
