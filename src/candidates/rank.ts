import type { Candidate, Standing } from "../contract/candidates.ts";
import type { Gate } from "../contract/gate.ts";
import { type Measure, missedBy, yardstickOf } from "./yardstick.ts";

export const hardened = "pr-plus-reviewer";

export const isAlternative = (name: string) => name !== "pr" && name !== hardened;

const scoreOf = (yardstick: readonly Measure[], missed: readonly Measure[]) => ({
  passed: yardstick.length - missed.length,
  mended: yardstick.filter(showsBug).length - missed.filter(showsBug).length,
  broken: missed.filter(({ passes }) => passes).length,
});

const showsBug = (measure: Measure) => measure.showsBug;

function standingOf({ name, round, idea, rejected, trial, removes }: Candidate, yardstick: Measure[]): Standing {
  const unranked = { name, round, idea, ...scoreOf([], []), removes: [] };
  if (rejected) return { ...unranked, state: "rejected", reason: rejected };
  if (!trial || trial.tests.length === 0 || trial.problems.length > 0)
    return { ...unranked, state: "untested", reason: trial?.problems[0]?.reason ?? trial?.reason ?? "It was not run." };
  return { name, round, idea, state: "tested", ...scoreOf(yardstick, missedBy(trial, yardstick)), removes };
}

const states: Standing["state"][] = ["tested", "untested", "rejected"];

/** It breaks a test that the pull request passes, or it is no fix at all, like one that only takes the change out. */
const isUnfit = ({ name, broken, mended }: Standing) => broken > 0 || (isAlternative(name) && mended === 0);

/** Best first. */
export function rank(candidates: readonly Candidate[], gate: Gate): Standing[] {
  const yardstick = yardstickOf(gate);
  const score = scoreOf(
    yardstick,
    yardstick.filter(({ passes }) => !passes),
  );
  const own: Standing = { name: "pr", idea: "The pull request as it is", state: "tested", ...score, removes: [] };
  const sizes = new Map(candidates.map(({ name, diff = "" }) => [name, diff.length]));
  return [own, ...candidates.map((candidate) => standingOf(candidate, yardstick))].sort(
    (a, b) =>
      states.indexOf(a.state) - states.indexOf(b.state) ||
      Number(isUnfit(a)) - Number(isUnfit(b)) ||
      b.passed - a.passed ||
      b.removes.length - a.removes.length ||
      Number(isAlternative(a.name)) - Number(isAlternative(b.name)) ||
      (sizes.get(a.name) ?? 0) - (sizes.get(b.name) ?? 0),
  );
}

/** Whether any fix could rank above the best so far. */
export function leavesRoom(candidates: readonly Candidate[], gate: Gate, blocking: number): boolean {
  const [best] = rank(candidates, gate);
  return !best || best.passed < yardstickOf(gate).length || best.removes.length < blocking;
}
