import { isList, type Json, type JsonObject, memberOf } from "../../source/json.ts";
import type { Api } from "../api.ts";
import { Node } from "../node.ts";
import type { Operation } from "../operation.ts";
import { subtypesOf } from "../routes.ts";
import { Schema } from "../schema.ts";

/** An operation or the target of a `$ref`, beside its counterpart. */
interface Pair {
  now: Node;
  old: Node;
  users: Pair[];
}

const prose = new Set(["description", "summary", "title"]);
const illustrations = new Set(["x-ms-examples", "example", "examples", "externalDocs"]);

/** A property can have one of those names too. */
const keysThatCount = (value: JsonObject, areNames: boolean) =>
  Object.keys(value).filter(
    (key) => areNames || !(illustrations.has(key) || (prose.has(key) && typeof value[key] === "string")),
  );

/** The operations that differ from their counterparts, in themselves or in anything that they reach. Prose aside. */
export function changedOperations(
  after: Api,
  before: Api,
  counterparts: ReadonlyMap<Operation, Operation>,
): Set<Operation> {
  const pairs = new Map<unknown, Map<unknown, Pair>>();
  const pending: Pair[] = [];
  const pairOf = (now: Node, old: Node) => {
    const byOld = pairs.get(now.value) ?? new Map<unknown, Pair>();
    const pair = byOld.get(old.value) ?? { now, old, users: [] };
    if (!byOld.has(old.value)) pending.push(pair);
    pairs.set(now.value, byOld.set(old.value, pair));
    return pair;
  };

  const differs = (pair: Pair, now: Json | undefined, old: Json | undefined, areNames = false): boolean => {
    if (typeof now !== "object" || typeof old !== "object" || !now || !old) return !Object.is(now, old);
    const keys = keysThatCount(now as JsonObject, areNames);
    if (isList(now) !== isList(old) || keys.length !== keysThatCount(old as JsonObject, areNames).length) return true;
    return keys.some((key) => {
      const [value, oldValue] = [memberOf(now, key), memberOf(old, key)];
      if (key !== "$ref" || areNames) return differs(pair, value, oldValue, !areNames && key === "properties");
      const [to, oldTo] = [new Node(pair.now.document, now).follow(), new Node(pair.old.document, old).follow()];
      if (!to || !oldTo) return value !== oldValue || !to !== !oldTo;
      pairOf(to, oldTo).users.push(pair);
      return false;
    });
  };
  const subtypesDiffer = (pair: Pair) => {
    if (!pair.now.has("discriminator") && !pair.now.has("allOf")) return false;
    const [now, old] = [subtypesOf(after, new Schema(pair.now)), subtypesOf(before, new Schema(pair.old))];
    const oldByName = new Map(old.map(({ node }) => [node.key, node]));
    const isNew = ({ node }: Schema) => {
      const counterpart = oldByName.get(node.key);
      if (counterpart) pairOf(node, counterpart).users.push(pair);
      return !counterpart;
    };
    return now.length !== old.length || now.some(isNew);
  };

  const sharedParameters = ({ node }: Operation) => (node.parent ?? node).get("parameters");
  const roots = Array.from(counterparts, ([now, old]) => ({
    operation: now,
    parts: [pairOf(now.node, old.node), pairOf(sharedParameters(now), sharedParameters(old))],
  }));
  const changed = new Set<Pair>();
  for (const pair of pending) {
    if (differs(pair, pair.now.value, pair.old.value) || subtypesDiffer(pair)) changed.add(pair);
  }
  for (const pair of changed) for (const user of pair.users) changed.add(user);
  return new Set(
    roots.filter(({ parts }) => parts.some((part) => changed.has(part))).map(({ operation }) => operation),
  );
}
