import type { Api } from "../api.ts";
import type { Change, Channel, Channels } from "./change.ts";
import type { Placed, Shape } from "./shape.ts";
import type { Sides } from "./site.ts";

interface Edge {
  to: Pair;
  /** The channels in which the inner value travels with the outer one. */
  carries: Channels;
}

const everywhere: Channels = { request: true, response: true, sdk: true };

/** An old schema and a new one. It is compared once, when first looked at, whatever leads to it. */
export class Pair {
  readonly changes: Change[] = [];
  readonly edges: Edge[] = [];

  constructor(private compare: ((pair: Pair) => void) | undefined) {}

  get compared(): this {
    const { compare } = this;
    // Cleared first: a cycle that leads back here finds the pair as far as it has got.
    this.compare = undefined;
    compare?.(this);
    return this;
  }

  link(to: Pair | undefined, carries = everywhere): void {
    if (to) this.edges.push({ to, carries });
  }

  /** The nearest change in it, or below it, that would break a client. */
  harmTo(channel: Channel): Change | undefined {
    const reached = new Set<Pair>([this]);
    for (const pair of reached) {
      const harm = pair.compared.changes.find(({ harms }) => harms?.[channel]);
      if (harm) return harm;
      for (const { to, carries } of pair.edges) if (carries[channel]) reached.add(to);
    }
    return undefined;
  }

  harms(channel: Channel): boolean {
    return this.harmTo(channel) !== undefined;
  }
}

export interface Context {
  apis: Sides<Api>;
  /** The value travels as text, in a URL, a header or a form, where a number is a string too. */
  asText: boolean;
  /** Undefined when there is nothing to compare. */
  pairOf(before: Placed, after: Placed): Pair | undefined;
}

/** What each aspect of a comparison is given. */
export interface Step extends Sides<Shape>, Context {
  pair: Pair;
  note(change: Change): void;
}
