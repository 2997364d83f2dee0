import { addTo } from "../../contract/maps.ts";
import type { Operation } from "../operation.ts";
import type { Change, Channel, Difference } from "./change.ts";
import { elementOf, sentenceOf } from "./name.ts";
import type { Pair } from "./pair.ts";

interface Root {
  pair: Pair;
  channel: Channel;
  operation?: Operation;
}

/** Gathers changes, then works out who meets each one and whether it breaks them. */
export class Ledger {
  private readonly direct: { change: Change; operations: readonly Operation[] }[] = [];
  private readonly roots: Root[] = [];

  constructor(private readonly hasSdk: boolean) {}

  /** A change that is met where it stands: it breaks if it harms any channel. */
  note(change: Change, operations: readonly Operation[] = []): void {
    this.direct.push({ change, operations });
  }

  /** Schemas that travel in `channel`. */
  enter(pair: Pair | undefined, channel: Channel, operation?: Operation): void {
    if (!pair) return;
    for (const way of new Set([channel, "sdk" as const])) this.roots.push({ pair, channel: way, operation });
  }

  get differences(): Difference[] {
    const reach = { request: this.reach("request"), response: this.reach("response"), sdk: this.reach("sdk") };
    const met = this.direct.map(({ change, operations }) =>
      this.differenceOf(change, !!(change.harms?.request || change.harms?.response), () => [...operations]),
    );
    for (const pair of reach.sdk.pairs.keys()) {
      for (const change of pair.changes) {
        const harmed = [reach.request, reach.response].filter(
          ({ channel, pairs }) => change.harms?.[channel] && pairs.has(pair),
        );
        const operations = () => (harmed.length > 0 ? harmed : [reach.sdk]).flatMap((way) => way.operationsAbove(pair));
        met.push(this.differenceOf(change, harmed.length > 0, operations));
      }
    }
    return merged(met);
  }

  private differenceOf(change: Change, breaksWire: boolean, operations: () => Operation[]): Difference {
    const breaks = breaksWire ? "wire" : this.hasSdk && change.harms?.sdk ? "sdk" : undefined;
    const [element, message] = [elementOf(change.name), sentenceOf(change.name, change.says)];
    return { ...change, element, message, breaks, operations };
  }

  /** Breadth first, so that a model is first met, and its proof taken, by a short route. */
  private reach(channel: Channel) {
    const pairs = new Map<Pair, { owners: Pair[]; operations: Operation[] }>();
    const entryOf = (pair: Pair) => {
      const entry = pairs.get(pair) ?? { owners: [], operations: [] };
      pairs.set(pair, entry);
      return entry;
    };
    for (const { pair, operation } of this.roots.filter((root) => root.channel === channel))
      entryOf(pair).operations.push(...(operation ? [operation] : []));
    for (const pair of pairs.keys())
      for (const { to, carries } of pair.compared.edges) if (carries[channel]) entryOf(to).owners.push(pair);

    const operationsAbove = (start: Pair) => {
      const above = new Set([start]);
      for (const pair of above) for (const owner of entryOf(pair).owners) above.add(owner);
      return [...above].flatMap((pair) => entryOf(pair).operations);
    };
    return { channel, pairs, operationsAbove };
  }
}

const rank = ({ breaks }: Difference) => [undefined, "sdk", "wire"].indexOf(breaks);

/** The same words at one place are one difference, and in several places one element. */
function merged(differences: readonly Difference[]): Difference[] {
  const elements = new Map<string, string>();
  const byPlace = new Map<string, [Difference, ...Difference[]]>();
  for (const difference of differences) {
    const { message, at } = difference;
    difference.element = elements.get(message) ?? difference.element;
    elements.set(message, difference.element);
    const place = `${at.document.file}#${at.pointer} ${message}`;
    addTo(byPlace, place, difference);
  }
  return Array.from(byPlace.values(), (group) => {
    const worst = group.reduce((a, b) => (rank(b) > rank(a) ? b : a));
    const alike = group.filter((difference) => rank(difference) === rank(worst));
    return { ...worst, operations: () => [...new Set(alike.flatMap(({ operations }) => operations()))] };
  });
}
