import type { Gate, GateResult } from "../contract/gate.ts";

const byResult: Record<GateResult, number> = { PASSED: 0, SKIPPED: 0, FAILED: 1, INCONCLUSIVE: 3 };

/** The exit status of the gate, its deep tests and whatever else ran. A failure is certain, so it outranks a doubt. */
export function statusWith(gate: Gate | undefined, other = 0): number {
  const statuses = [other, ...[gate, gate?.deep].flatMap((run) => (run ? byResult[run.result] : []))];
  return statuses.includes(byResult.FAILED) ? byResult.FAILED : Math.max(...statuses);
}
