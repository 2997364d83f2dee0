import type { Operation } from "../operation.ts";
import type { Focus } from "./focus.ts";
import type { Sketch } from "./sketch.ts";

/** Each operation beside the resource that it serves. */
export function drawOperations(sketch: Sketch, focus: Focus, operations: readonly Operation[]): void {
  for (const operation of operations) {
    const [id, owner] = [sketch.operation(focus, operation), focus.ownerOf(operation)];
    if (owner) sketch.edge(sketch.resource(focus, owner), id, [operation.node, owner.pathNode], { kind: "serves" });
  }
}

/** What was added, changed or removed since the version before, if there is one. */
export const deltaOf = ({ before, operations, removed, marks }: Focus) =>
  before
    ? [...operations, ...removed].filter((operation) => (marks.get(operation) ?? "examples-only") !== "examples-only")
    : [];
