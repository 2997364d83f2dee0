import { groupBy } from "../../contract/maps.ts";
import { isList } from "../../source/json.ts";
import type { Node } from "../node.ts";

export interface Pairing<T> {
  pairs: [T, T][];
  removed: T[];
  added: T[];
}

/** Pairs by each key in turn; what one leaves over goes to the next. An undefined key pairs with nothing. */
export function pairUp<T>(before: readonly T[], after: readonly T[], ...keys: ((item: T) => unknown)[]): Pairing<T> {
  const pairs: [T, T][] = [];
  let [removed, added] = [[...before], [...after]];
  for (const keyOf of keys) {
    if (removed.length === 0 || added.length === 0) break;
    const waiting = groupBy(added, keyOf);
    waiting.delete(undefined);
    const taken = new Set<T>();
    removed = removed.filter((old) => {
      const partner = waiting.get(keyOf(old))?.shift();
      if (partner === undefined) return true;
      pairs.push([old, partner]);
      taken.add(partner);
      return false;
    });
    added = added.filter((item) => !taken.has(item));
  }
  return { pairs, removed, added };
}

/** What now stands where `gone` stood: the next of its old siblings that remains, else the one before, else `container`. */
export function neighbourOf(gone: Node, container: Node): Node {
  const siblings = gone.parent?.children() ?? [];
  const identity = (node: Node) =>
    isList(node.parent?.value) ? (node.ref ?? node.get("name").text ?? JSON.stringify(node.value)) : node.key;
  const remaining = new Map(container.children().map((node) => [identity(node), node]));
  const index = siblings.findIndex(({ key }) => key === gone.key);
  const nearestFirst = [...siblings.slice(index + 1), ...siblings.slice(0, index).reverse()];
  const sibling = nearestFirst.find((node) => remaining.has(identity(node)));
  return (sibling && remaining.get(identity(sibling))) ?? container.nearest();
}
