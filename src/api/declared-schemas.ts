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
  const pending = specs.flatMap(rootsOf).filter(isOwn);
  const addAll = (table: Node) => {
    if (isOwn(table)) for (const child of table.children()) pending.push(child);
  };
  for (const node of pending) {
    const { value } = node;
    if (!isObject(value) || seen.has(value)) continue;
    seen.add(value);
    schemas.push(new Schema(node.via ? node.reachedVia(undefined) : node));
    if (value.properties) addAll(node.get("properties"));
    if (value.allOf) addAll(node.get("allOf"));
    if (value.oneOf) addAll(node.get("oneOf"));
    if (value.anyOf) addAll(node.get("anyOf"));
    if (value.prefixItems) addAll(node.get("prefixItems"));
    if (value.items) pending.push(node.get("items"));
    if (value.additionalProperties) pending.push(node.get("additionalProperties"));
    if (value.not) pending.push(node.get("not"));
    const target = node.follow();
    if (target && isOwn(target)) pending.push(target.reachedVia(undefined));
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
export const isProperty = ({ node: { parent } }: Pick<Schema, "node">) =>
  parent?.key === "properties" && parent.holdsNames;
