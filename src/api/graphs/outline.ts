import { once } from "../../contract/maps.ts";
import type { Api } from "../api.ts";
import { armShapeOf } from "../arm-path.ts";
import type { Node } from "../node.ts";
import type { Operation } from "../operation.ts";
import type { Resource } from "../resource.ts";

/** A resource as the graphs draw it: an ARM type, or elsewhere a path with its collection and its actions. */
export interface Branch {
  label: string;
  shape: string;
  pathNode: Node;
  resource?: Resource;
  parent?: Branch | undefined;
}

export interface Outline {
  branches: Map<string, Branch>;
  /** An operation of the provider itself, such as a name check, has none. */
  owners: Map<Operation, Branch>;
}

/** Without a query, a `:verb` or `.json`, which do not change what a path is about. */
const stemOf = (path: string) => armShapeOf(path.split("?", 1)[0] ?? "").replace(/(\.json|:\w+)$/, "");

export const outlineOf = once((api: Api): Outline => {
  const branches = new Map<string, Branch>();
  const owners = new Map<Operation, Branch>();
  const add = (branch: Branch) => {
    if (!branches.has(branch.shape)) branches.set(branch.shape, branch);
    return branches.get(branch.shape) as Branch;
  };
  const above = (shape: string): Branch | undefined => {
    const end = shape.lastIndexOf("/");
    return end > 0 ? (branches.get(shape.slice(0, end)) ?? above(shape.slice(0, end))) : undefined;
  };

  for (const resource of api.resources) {
    const branch = add({ label: resource.type, shape: stemOf(resource.path), pathNode: resource.pathNode, resource });
    for (const { operation } of resource.lists) if (!owners.has(operation)) owners.set(operation, branch);
  }
  const paths = api.operations.map((operation) => ({ operation, shape: stemOf(operation.path) }));
  const addPath = ({ operation: { path, pathNode }, shape }: (typeof paths)[number]) =>
    add({ label: api.isArm ? path.replace(/^.*\/providers\//i, "") : path, shape, pathNode });
  for (const path of paths) {
    if (path.shape.endsWith("}") && (!api.isArm || path.operation.method === "put")) addPath(path);
  }
  for (const path of paths.toSorted((a, b) => a.shape.length - b.shape.length)) {
    const { operation, shape } = path;
    const near = branches.get(shape) ?? branches.get(`${shape}/{}`) ?? owners.get(operation) ?? above(shape);
    const owner = near ?? (api.isArm ? undefined : addPath(path));
    if (owner) owners.set(operation, owner);
  }
  for (const branch of branches.values()) branch.parent = above(branch.shape);
  return { branches, owners };
});
