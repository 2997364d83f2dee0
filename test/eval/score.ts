import type { Result, Trial } from "./trial.ts";

/** The repeats of one case. */
export type Repeats = readonly Pick<Trial, "results">[];

const share = (part: number, whole: number) =>
  whole === 0 ? "n/a" : `${Math.round((100 * part) / whole)}% (${part}/${whole})`;

function precisionAndRecall(results: readonly Result[]): string[] {
  const count = (wanted: Result["verdict"]) => results.filter(({ verdict }) => verdict === wanted).length;
  const found = count("found");
  return [share(found, found + count("false")), share(found, found + count("missed"))];
}

const signatureOf = ({ results }: Repeats[number]) =>
  results
    .map(({ verdict, what }) => `${verdict} ${what}`)
    .sort()
    .join();

export const columns = [
  "Cases",
  "Rules' precision",
  "Rules' recall",
  "Model's precision",
  "Model's recall",
  "Stability",
];

/** The rules are scored apart, so that they cannot flatter a model. Stable: every repeat has the same results. */
export function scoresOf(cases: readonly Repeats[]): string[] {
  const results = cases.flat().flatMap((trial) => trial.results);
  const repeated = cases.filter((repeats) => repeats.length > 1);
  const stable = repeated.filter((repeats) => new Set(repeats.map(signatureOf)).size === 1);
  return [
    `${cases.length}`,
    ...precisionAndRecall(results.filter(({ byModel }) => !byModel)),
    ...precisionAndRecall(results.filter(({ byModel }) => byModel)),
    share(stable.length, repeated.length),
  ];
}
