import { wholeValueOf } from "../fact.ts";
import type { Node } from "../node.ts";
import { listOf } from "../phrases.ts";
import { narrower } from "./change.ts";
import { admits, type Credential, keysSentTo, listIn, serves, waysInto } from "./credentials.ts";
import type { Exchange } from "./exchange.ts";
import { partOf } from "./name.ts";

const textOf = (way: Credential[]) =>
  way.length > 0 ? `with ${listOf(way.map(({ name, scopes }) => [name, ...scopes].join(" ")))}` : "without credentials";

const editIn = (now: Node, was: Node | undefined) =>
  ["type", "scheme", "in", "name", "flow"]
    .map((key) => now.get(key))
    .find(({ key, exists, value }) => exists && value !== was?.get(key).value) ?? now;

export function compareSecurity({ before, after, scope, note }: Exchange): void {
  const [olds, news] = [waysInto(before), waysInto(after)];
  const [lost, gained] = [
    olds.find((way) => !admits(news, [...way, ...keysSentTo(before)])),
    news.find((way) => !admits(olds, [...way, ...keysSentTo(after)])),
  ];
  const way = lost ?? gained;
  if (!way) return;
  const [was, now] = [listIn(before), listIn(after)];
  const schemes = [...olds, ...news].flat().flatMap(({ scheme }) => scheme ?? []);
  const redefined = news
    .flat()
    .find((it) => lost?.some((held) => held.name === it.name && !serves(held, { ...it, scopes: [] })));
  note({
    kind: "security-changed",
    name: partOf(now.parent === after.node ? scope : "", "a call"),
    says: `${textOf(way)}${redefined ? ", as that was defined," : ""} is ${lost ? "no longer" : "now"} allowed`,
    at:
      (redefined?.scheme && editIn(redefined.scheme, lost?.find(({ name }) => name === redefined.name)?.scheme)) ??
      (was.parent === before.node && now.parent !== after.node ? after.node : now),
    facts: [[was, now].map((list) => (list.exists ? wholeValueOf(list) : list)), schemes.map(wholeValueOf)],
    harms: lost && narrower,
  });
}
