import type { Comparison, Proposals, Standing, Trials } from "../contract/candidates.ts";
import { count } from "../contract/count.ts";
import type { Gate } from "../contract/gate.ts";
import type { Review } from "../contract/review.ts";
import { linesReplacedBy } from "./diff.ts";
import { isAlternative, rank } from "./rank.ts";
import { yardstickOf } from "./yardstick.ts";

export const awaitingTrial = ({ candidates, round }: Proposals) =>
  candidates.flatMap(({ diff, ...it }) => (diff && it.round === round && !it.trial ? { ...it, diff } : []));

/** Of a trial's report, only results for the candidates that it was given are taken. */
export function withTrials(proposals: Proposals, trials: Trials | undefined): Proposals {
  const given = new Set(awaitingTrial(proposals).map(({ name }) => name));
  const candidates = proposals.candidates.map((candidate) => {
    const trial = given.has(candidate.name) && trials?.results.find(({ name }) => name === candidate.name)?.trial;
    return trial ? { ...candidate, trial } : candidate;
  });
  return { ...proposals, candidates };
}

/** The review with what the rounds found. Its findings and its outcome stay as they are. */
export function withComparison(review: Review, gate: Gate, proposals: Proposals): Review {
  const { answered, notes, rewording, usage } = proposals;
  const comparison = (answered || notes.length > 0) && compare(proposals, gate);
  return {
    ...review,
    ...(usage.length > 0 && { usage }),
    ...(comparison && { comparison }),
    ...(rewording && { rewording }),
  };
}

export function compare({ answered, candidates, notes }: Proposals, gate: Gate): Comparison {
  const tests = yardstickOf(gate).length;
  const standings = rank(candidates, gate);
  const [best] = standings;
  const isTested = standings.some(({ name, state }) => name !== "pr" && state === "tested");
  const isUnfinished = !answered || standings.some(({ state }) => state === "untested");
  if (!best || (!isTested && isUnfinished)) {
    const rows = candidates.length > 0 ? standings : [];
    return { winner: null, summary: "No other fix was tested.", tests, standings: rows, replaces: [], notes };
  }
  const { diff } = candidates.find(({ name }) => name === best.name) ?? {};
  const replaces = diff && isAlternative(best.name) ? linesReplacedBy(diff) : [];
  const summary = summaryOf(best, standings.find(({ name }) => name === "pr") ?? best, tests);
  return { winner: best.name, summary, tests, standings, ...(diff && { diff }), replaces, notes };
}

function summaryOf(best: Standing, own: Standing, tests: number): string {
  const score = `${best.passed} of ${count(tests, "test")}`;
  if (best === own) return `No other fix did better than the pull request, which passes ${score}.`;
  const { length } = best.removes;
  const removes = length > 0 ? `, and removes ${count(length, "Blocking finding")}` : "";
  return `\`${best.name}\` did better: it passes ${score}, where the pull request passes ${own.passed}${removes}.`;
}
