import { addTo, groupBy } from "../contract/maps.ts";
import { type ArmPath, armShapeOf, isStatusType, isTemplate, parseArmPath, type Scope } from "./arm-path.ts";
import type { Fact } from "./fact.ts";
import type { Node } from "./node.ts";
import type { Operation } from "./operation.ts";
import type { Schema } from "./schema.ts";

/** An ARM resource type at one path. */
export interface Resource extends ArmPath {
  path: string;
  pathNode: Node;
  get?: Operation;
  put?: Operation;
  patch?: Operation;
  delete?: Operation;
  /** All that stand at its own path. */
  operations: Operation[];
  /** The GETs of its collection, at any scope. */
  lists: { operation: Operation; scope: Scope }[];
  /** The POSTs one segment below it. */
  actions: Operation[];
  /** What its GET returns, else its PUT or PATCH. */
  model: Schema | undefined;
  /** Proof that it is tracked: its model requires `location`, or has it with `tags` at the top of a resource group. */
  tracked: Fact;
  /** Proof that it is not. */
  untracked: Fact;
  /** 1 for a top-level type. */
  depth: number;
  parent?: Resource;
}

/** The array of a page of results. */
export function pageItems(schema: Schema | undefined): Schema | undefined {
  const value = schema?.property("value");
  return value?.type === "array" ? value : undefined;
}

/** Proof of whether a schema is a page. */
export const pageFact = (schema: Schema | undefined): Fact =>
  schema?.property("value")?.fact("type") ?? schema?.lacks("properties", "value");

export const isListOperation = (operation: Operation) =>
  operation.method === "get" &&
  parseArmPath(operation.path)?.isInstance === false &&
  pageItems(operation.result) !== undefined;

export function resourcesOf(operations: readonly Operation[]): Resource[] {
  const byPath = groupBy(operations, ({ path }) => armShapeOf(path.split("?", 1)[0] ?? ""));
  const resources = new Map<string, Resource>();
  const lists = new Map<string, Resource["lists"]>();
  for (const [shape, group] of byPath) {
    const path = parseArmPath(group[0].path);
    const resource = path?.isInstance ? resourceAt(path, group) : undefined;
    if (resource) resources.set(shape, resource);
    const operation = group.find(({ method }) => method === "get");
    if (!path || path.isInstance || !operation) continue;
    addTo(lists, path.type.toLowerCase(), { operation, scope: path.scope });
  }
  const above = (shape: string, segments: number) => resources.get(shape.split("/").slice(0, -segments).join("/"));
  for (const [shape, group] of byPath)
    above(shape, 1)?.actions.push(...group.filter(({ method }) => method === "post"));
  for (const [shape, resource] of resources) {
    resource.lists = lists.get(resource.type.toLowerCase()) ?? [];
    if (resource.depth > 1) resource.parent = above(shape, 2);
  }
  return [...resources.values()];
}

function resourceAt(path: ArmPath, operations: Operation[]): Resource | undefined {
  const [get, put, patch, remove] = ["get", "put", "patch", "delete"].map((name) =>
    operations.find(({ method }) => method === name),
  );
  const first = put ?? get ?? patch ?? remove;
  const typeIsVariable = path.segments.some((segment, index) => index % 2 === 0 && isTemplate(segment));
  // A status has no lifecycle; what can be created is a resource, whatever it is called.
  if (!first || typeIsVariable || (!put && isStatusType(path.type))) return undefined;
  const model = get?.result ?? put?.result ?? patch?.result;
  const isOnlyRead = !put && !patch && !remove;
  if (isOnlyRead && !(model?.property("id") && model.property("name") && model.property("type"))) return undefined;
  return {
    ...path,
    path: first.path,
    pathNode: first.pathNode,
    get,
    put,
    patch,
    delete: remove,
    operations,
    lists: [],
    actions: [],
    model,
    ...trackingOf(path, model, put),
    depth: path.segments.length / 2,
  };
}

function trackingOf(
  { scope, segments }: ArmPath,
  model: Schema | undefined,
  put?: Operation,
): Pick<Resource, "tracked" | "untracked"> {
  const proxy = (...untracked: Fact[]) => ({ tracked: undefined, untracked });
  const location = model?.property("location");
  if (!model || !location) return proxy(model?.lacks("properties", "location"));
  // A child that is created without a location only shows its parent's: it is neither plainly tracked nor a proxy.
  const sent = put?.body?.schema;
  if (segments.length > 2 && model.required.has("location") && sent && !sent.opaque && !sent.property("location"))
    return { tracked: undefined, untracked: undefined };
  const required = model.required.get("location");
  if (required) return { tracked: required, untracked: undefined };
  const optional = model.lacksItem("required", "location");
  if (scope !== "resourceGroup" || segments.length > 2) return proxy(optional);
  // Older specs often leave `location` optional on what is plainly tracked.
  const tags = model.property("tags");
  if (!tags) return proxy(optional, model.lacks("properties", "tags"));
  if (location.is("readOnly")) return proxy(optional, location.get("readOnly"));
  return { tracked: [location.node, tags.node, location.fact("readOnly")], untracked: undefined };
}
