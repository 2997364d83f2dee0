import { isPlainlySecretName } from "../contract/secrecy.ts";
import type { Document } from "../source/documents.ts";
import { isList, isObject, type Json } from "../source/json.ts";
import type { Api } from "./api.ts";
import { Node } from "./node.ts";
import { targetOf } from "./reference.ts";
import { subtypesOf } from "./routes.ts";
import { Schema } from "./schema.ts";

/** A root, or the target of a `$ref`, with all that is written inside it. */
interface Block {
  node: Node;
  users: Block[];
}

/**
 * The roots from which a secret might be reached. Few are, and this pass over the raw data costs a fraction of
 * building every effective schema. It may keep too many, never too few.
 */
export function rootsNearSecrets<T extends { schema: Schema }>(api: Api, roots: readonly T[]): T[] {
  const blocks = new Map<unknown, Block>();
  const suspect = new Set<Block>();
  const blockOf = (node: Node) => {
    const block = blocks.get(node.value) ?? { node, users: [] };
    blocks.set(node.value, block);
    return block;
  };
  const scan = (value: Json | undefined, block: Block, document: Document): void => {
    if (isList(value)) for (const item of value) scan(item, block, document);
    if (!isObject(value)) return;
    const { $ref, properties, allOf, oneOf, anyOf, items, additionalProperties, format } = value;
    if (format === "password" || value["x-ms-secret"]) suspect.add(block);
    const target = typeof $ref === "string" && targetOf(document, $ref);
    if (target instanceof Node) blockOf(target).users.push(block);
    if (allOf || value.discriminator) {
      for (const { node } of subtypesOf(api, new Schema(new Node(document, value)))) blockOf(node).users.push(block);
    }
    if (allOf) scan(allOf, block, document);
    if (oneOf) scan(oneOf, block, document);
    if (anyOf) scan(anyOf, block, document);
    if (items) scan(items, block, document);
    if (additionalProperties) scan(additionalProperties, block, document);
    if (!isObject(properties)) return;
    if (typeof properties.$ref === "string") suspect.add(block);
    for (const name of Object.keys(properties)) {
      if (isPlainlySecretName(name, true)) suspect.add(block);
      scan(properties[name], block, document);
    }
  };
  const starts = roots.map(({ schema }) => blockOf(schema.node));
  for (const block of blocks.values()) scan(block.node.value, block, block.node.document);
  for (const block of suspect) for (const user of block.users) suspect.add(user);
  return roots.filter((_, index) => suspect.has(starts[index] as Block));
}
