/** A list that is not empty. */
export type Group<T> = [T, ...T[]];

export function addTo<K, T>(groups: Map<K, T[]> | Map<K, Group<T>>, key: K, item: T): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, Group<T>> {
  const groups = new Map<K, Group<T>>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

/** Computes `derive(key)` once for each object, and keeps the result only as long as the object lives. */
export const once = <K extends object, T>(derive: (key: K) => T) => keptIn(new WeakMap<K, T>(), derive);

/** Computes `derive(key)` once for each text. */
export const onceByText = <T, K extends string = string>(derive: (key: K) => T) => keptIn(new Map<K, T>(), derive);

function keptIn<K, T>(known: Pick<Map<K, T>, "get" | "has"> & { set(key: K, value: T): void }, derive: (key: K) => T) {
  return (key: K): T => {
    const kept = known.get(key);
    if (kept !== undefined || known.has(key)) return kept as T;
    const value = derive(key);
    known.set(key, value);
    return value;
  };
}
