/** How many of a set of cases we get right, and how many we must. */
export interface Score {
  title: string;
  total: number;
  least: number;
  /** One line for each case that we get wrong. */
  misses: string[];
}

/** A part of `npm run corpus`. List it in `run.ts`. */
export type Section = () => Promise<Score[]>;

export const agreedOf = ({ total, misses }: Score) => total - misses.length;

export const passes = (score: Score) => score.total > 0 && agreedOf(score) >= score.least;
