import { once } from "../../contract/maps.ts";
import type { Api } from "../api.ts";
import { armShapeOf, shapeOf } from "../arm-path.ts";
import type { Operation } from "../operation.ts";
import type { Spec } from "../spec.ts";
import { type Pairing, pairUp } from "./pair-up.ts";
import type { Sides } from "./site.ts";

/** What stands before every path: Swagger's `basePath`, or the path of the first server. */
export const prefixOf = once(({ root }: Spec): string => {
  const server = root.at("servers", "0", "url").text?.replace(/^([^/]*\/\/)?[^/]*/, "");
  return (root.get("basePath").text ?? server ?? "").replace(/\/$/, "");
});

export const pathShapeFor = ({ isArm }: Api) => (isArm ? armShapeOf : shapeOf);

/** Kept, since each of many specs asks about the operations that arrived in all the others. */
const keysBy = once((shape: (path: string) => string) =>
  [
    ({ method, spec, path }: Operation) => `${method} ${prefixOf(spec)}${path}`,
    ({ method, spec, path }: Operation) => `${method} ${shape(prefixOf(spec) + path)}`,
    ({ method, path }: Operation) => `${method} ${shape(path)}`,
  ].map((keyOf) => once(keyOf)),
);

/** By method and path, then by `operationId`. An operation that moved to another file of its version is still there. */
export function pairOperations({ before, after }: Sides<Api>): Pairing<Operation> {
  const shape = pathShapeFor(after);
  const keys = keysBy(shape);
  const own = pairUp(before.operations, after.operations, ...keys);
  const elsewhere = (api: Api, isNeeded: boolean) =>
    isNeeded ? api.otherSpecs.flatMap((spec) => spec.operations) : [];
  const movedOut = pairUp(own.removed, [...elsewhere(after, own.removed.length > 0), ...after.arrivals], ...keys);
  const movedIn = pairUp(elsewhere(before, own.added.length > 0), own.added, ...keys);
  const byId = pairUp(movedOut.removed, movedIn.added, ({ id }) => id);

  // What stands behind a `$ref` that leads nowhere may well still be there.
  const isHidden = (api: Api) => {
    const unresolved = api.specs
      .flatMap(({ paths }) => paths)
      .filter((entry) => {
        const item = entry.resolve();
        return !item || item.children().some((member) => !member.resolve());
      });
    const hidden = new Set(unresolved.map(({ key }) => shape(key)));
    const hidesAll = api.specs.some(({ root }) => !root.get("paths").resolve());
    return ({ path }: Operation) => hidesAll || hidden.has(shape(path));
  };
  const without = (operations: Operation[], api: Api) => {
    const hides = operations.length > 0 ? isHidden(api) : undefined;
    return operations.filter((operation) => !hides?.(operation));
  };
  return {
    pairs: [own, movedOut, movedIn, byId].flatMap(({ pairs }) => pairs),
    removed: without(byId.removed, after),
    added: without(byId.added, before),
  };
}
