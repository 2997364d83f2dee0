import { isObject } from "../source/json.ts";
import type { Node } from "./node.ts";
import { schemasOf } from "./operation.ts";
import { Schema } from "./schema.ts";
import { Spec } from "./spec.ts";

/** Walks what is written, not what takes effect, so that a shared model is met once. */
export function declaredSchemas(specs: readonly Spec[]): Schema[] {
  const schemas: Schema[] = [];
  const seen = new Set<unknown>();
  // Another spec's schemas are that spec's to answer for.
  const isOwn = ({ document }: Node) => {
    const spec = Spec.of(document);
    return !spec || specs.includes(spec);
  };
  const pending = specs.flatMap(rootsOf);
  for (const node of pending) {
    if (!isObject(node.value) || seen.has(node.value) || !isOwn(node)) continue;
    seen.add(node.value);
    schemas.push(new Schema(node.reachedVia(undefined)));
    for (const key of ["properties", "allOf", "oneOf", "anyOf", "prefixItems"]) {
      if (node.has(key)) for (const child of node.get(key).children()) pending.push(child);
    }
    for (const key of ["items", "additionalProperties", "not"]) if (node.has(key)) pending.push(node.get(key));
    const target = node.follow();
    if (target) pending.push(target.reachedVia(undefined));
  }
  return schemas;
}

function rootsOf(spec: Spec): Node[] {
  const inOperations = spec.operations.flatMap(({ parameters, body, responses }) => [
    ...parameters.map(({ schema }) => schema),
    ...[...(body ? [body] : []), ...responses].flatMap(schemasOf),
  ]);
  return [...spec.definitions, ...inOperations].map(({ node }) => node);
}

/** Whether the schema is declared as a property; its name is then `schema.node.key`. */
export function isProperty({ node }: Pick<Schema, "node">): boolean {
  const map = node.parent;
  // A property that is itself called `properties`, as ARM's bag is, is not a map of properties.
  return map?.key === "properties" && !isProperty({ node: map });
}
