import type { Api } from "../../api/api.ts";
import { type ArmPath, isTemplate } from "../../api/arm-path.ts";
import type { Node } from "../../api/node.ts";
import type { Operation } from "../../api/operation.ts";
import { travelsIn } from "../../api/visibility.ts";
import { once } from "../../contract/maps.ts";
import { parameterFor } from "../lifecycle/gaps.ts";
import { armPathOf } from "../operations/kinds.ts";

/** One entry of `paths` that lies under a resource provider. */
export interface PathEntry extends ArmPath {
  node: Node;
  operations: Operation[];
}

export const armPathsOf = once((api: Api): PathEntry[] => {
  const entries = new Map<Node, PathEntry>();
  for (const operation of api.operations) {
    const [path, node] = [armPathOf(operation), operation.pathNode];
    if (path && !entries.get(node)?.operations.push(operation))
      entries.set(node, { ...path, node, operations: [operation] });
  }
  return [...entries.values()];
});

/** The first variable that stands where a type belongs. One with listed values, or that may hold slashes, is fine. */
export function misplacedNameOf({ segments, operations: [operation] }: PathEntry): string | undefined {
  const schemaOf = (segment: string) => operation && parameterFor(operation, segment)?.schema;
  if (segments.some((segment) => schemaOf(segment)?.is("x-ms-skip-url-encoding"))) return undefined;
  return segments.find(
    (segment, index) => index % 2 === 0 && isTemplate(segment) && !schemaOf(segment)?.get("enum").exists,
  );
}

/** The type that the segment at `index` belongs to, as in `Microsoft.Web/sites`. */
export const typeAt = ({ type }: ArmPath, index: number) => type.split("/", Math.floor(index / 2) + 2).join("/");

/** The writes whose model is not proven tracked, yet lets clients set a `location`, with the proof. */
export const locatedWritesOf = once((api: Api) => {
  const ofTracked = new Set(
    api.resources.flatMap(({ tracked, put, operations }) => (tracked && put ? operations : [])),
  );
  return armPathsOf(api).flatMap((entry) => {
    const write = entry.operations.find(({ method }) => method === "put" || method === "patch");
    const model = write?.successes.map(({ schema }) => schema).find((schema) => schema?.property("location"));
    const location = model?.property("location");
    if (!write || !location || ofTracked.has(write) || !travelsIn("request", location)) return [];
    return [
      {
        ...entry,
        tags: model?.property("tags"),
        because: [location.node, location.fact("readOnly"), location.fact("x-ms-mutability")] as const,
      },
    ];
  });
});
