import type { Api } from "../api.ts";
import type { Schema } from "../schema.ts";
import { type Context, Pair } from "./pair.ts";
import { Sameness } from "./sameness.ts";
import { type Placed, significantParts } from "./shape.ts";
import type { Sides } from "./site.ts";
import { compareSchemas } from "./variants.ts";

/** Hands out one `Pair` for each two schemas, which is what ends cycles and reports a shared model once. */
export class SchemaPairs {
  readonly sameness: Sameness;
  private readonly pairs = new Map<string, Pair | undefined>();
  private readonly ids = new Map<unknown, number>();

  constructor(private readonly apis: Sides<Api>) {
    this.sameness = new Sameness(apis);
  }

  of(before: Placed, after: Placed, asText = false): Pair | undefined {
    const key = `${this.keyOf(before.schema)} ${this.keyOf(after.schema)} ${asText} ${before.only} ${after.only}`;
    if (!this.pairs.has(key)) {
      const context: Context = { apis: this.apis, asText, pairOf: (was, now) => this.of(was, now, asText) };
      const isSame = this.isSame(before.schema, after.schema);
      this.pairs.set(key, isSame ? undefined : new Pair((pair) => compareSchemas({ before, after }, pair, context)));
    }
    return this.pairs.get(key);
  }

  private isSame(before: Schema, after: Schema): boolean {
    const [olds, news] = [significantParts(before), significantParts(after)];
    if (olds.length !== news.length || (before.node.value === false) !== (after.node.value === false)) return false;
    return olds.every((part, index) => {
      const twin = news[index];
      // A renamed model is news to an SDK, though its text is the same.
      return twin && (index > 0 || part.key === twin.key) && this.sameness.holds(part, twin);
    });
  }

  private keyOf(schema: Schema): string {
    const parts = schema.node.value === false ? [schema.node] : significantParts(schema);
    return parts.map(({ document, value }) => `${this.idOf(document)}:${this.idOf(value)}`).join();
  }

  private idOf(value: unknown): number {
    const id = this.ids.get(value) ?? this.ids.size;
    this.ids.set(value, id);
    return id;
  }
}
