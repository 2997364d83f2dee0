import type { Usage } from "../contract/model-use.ts";
import { ModelError } from "./model.ts";

/** Errs high: code and JSON take about a token for every four bytes. */
export const tokensIn = (text: string) => Math.ceil(Buffer.byteLength(text) / 3);

export const maxCallsAtOnce = 4;

/** The tokens of one review, whichever models and jobs spend them. */
export class Budget {
  private readonly used = new Map<string, Usage>();
  private readonly running = new Set<Promise<unknown>>();
  private held = 0;

  /** @param earlier What an earlier job of the same review has spent. */
  constructor(
    readonly limit: number,
    earlier: readonly Usage[] = [],
  ) {
    for (const usage of earlier) this.record(usage);
  }

  get usage(): Usage[] {
    return [...this.used.values()];
  }

  get left(): number {
    return this.usage.reduce((left, { inputTokens, outputTokens }) => left - inputTokens - outputTokens, this.limit);
  }

  record(usage: Usage): void {
    const { calls = 0, inputTokens = 0, outputTokens = 0 } = this.used.get(usage.model) ?? {};
    this.used.set(usage.model, {
      model: usage.model,
      calls: calls + usage.calls,
      inputTokens: inputTokens + usage.inputTokens,
      outputTokens: outputTokens + usage.outputTokens,
    });
  }

  /** Holds the most that `call` can cost while it runs, so that calls side by side cannot overspend together. */
  async within<T>(most: number, leave: number, call: () => Promise<T>): Promise<T> {
    while (this.running.size >= maxCallsAtOnce || this.held + most + leave > this.left) {
      if (this.running.size === 0) throw new ModelError("budget", "The token budget is used up.");
      await Promise.race(this.running);
    }
    this.held += most;
    const result = call();
    const ended: Promise<unknown> = Promise.allSettled([result]).then(() => {
      this.held -= most;
      this.running.delete(ended);
    });
    this.running.add(ended);
    return result;
  }
}
