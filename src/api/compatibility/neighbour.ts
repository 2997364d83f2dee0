import { once } from "../../contract/maps.ts";
import { type Json, memberOf } from "../../source/json.ts";
import type { Node } from "../node.ts";

/** Each key, with what tells that member from its siblings on either side. */
function identitiesIn(table: object): [key: string, identity: string][] {
  const ofItem = (item: Json) =>
    [memberOf(item, "$ref"), memberOf(item, "name")].find((it) => typeof it === "string") ?? JSON.stringify(item);
  return Object.entries(table).map(([key, item]) => [key, Array.isArray(table) ? ofItem(item) : key]);
}

/** From a key of `before` to its neighbour's key in `after`. Worked out once, since a table can lose thousands. */
const neighboursBetween = once((before: object) =>
  once((after: object) => {
    const remaining = new Map(identitiesIn(after).map(([key, identity]) => [identity, key]));
    const siblings = identitiesIn(before);
    const lastPassed = (order: typeof siblings) => {
      let last: string | undefined;
      const passed = new Map<string, string | undefined>();
      for (const [key, identity] of order) {
        passed.set(key, last);
        last = remaining.get(identity) ?? last;
      }
      return (key: string) => (passed.has(key) ? passed.get(key) : last);
    };
    const [next, previous] = [lastPassed(siblings.toReversed()), lastPassed(siblings)];
    return (key: string) => next(key) ?? previous(key);
  }),
);

const isTable = (value: unknown) => typeof value === "object" && value !== null;

/** What now stands where `gone` stood: the next of its old siblings that remains, else the one before, else `container`. */
export function neighbourOf(gone: Node, container: Node): Node {
  const [before, after] = [gone.parent?.value, container.value];
  const key = isTable(before) && isTable(after) ? neighboursBetween(before)(after)(gone.key) : undefined;
  return key === undefined ? container.nearest() : container.member(key);
}
