import { maxCallsAtOnce } from "./budget.ts";

/** Starts each in its turn, so that when the budget runs out the first are whole, and not all of them half done. */
export async function mapFewAtOnce<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: maxCallsAtOnce }, worker));
  return results;
}
