import { createHash } from "node:crypto";
import type { Finding } from "../../src/contract/finding.ts";

export type Drawable = Pick<Finding, "id" | "rule" | "severity"> & { service: string };

/** One from each group in turn, until all are spent. */
function inTurns<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const taken = new Map<string, number>();
  const turns = items.map((item) => {
    const turn = taken.get(keyOf(item)) ?? 0;
    taken.set(keyOf(item), turn + 1);
    return { item, turn };
  });
  return turns.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}

/** Half Blocking, where there are enough. In each half the rules take turns, and in each rule the services. */
export function draw<T extends Drawable>(findings: readonly T[], seed: number, size: number): T[] {
  const lotOf = (text: string) => createHash("sha256").update(`${seed} ${text}`).digest().readUInt32BE();
  // Services are ordered apart from their findings, or the largest would come first for every rule.
  const shuffled = findings
    .map((it) => ({ it, rule: lotOf(it.rule), service: lotOf(`${it.rule} ${it.service}`), own: lotOf(it.id) }))
    .sort((a, b) => a.rule - b.rule || a.service - b.service || a.own - b.own)
    .map(({ it }) => it);
  const byService = inTurns(shuffled, ({ rule, service }) => `${rule} ${service}`);
  const byRule = inTurns(byService, ({ rule, severity }) => `${rule} ${severity}`);
  return inTurns(byRule, ({ severity }) => String(severity === "blocking")).slice(0, size);
}
