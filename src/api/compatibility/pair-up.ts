import { groupBy } from "../../contract/maps.ts";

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
