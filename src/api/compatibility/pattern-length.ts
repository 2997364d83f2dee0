import { atomsOf } from "./pattern.ts";

type Range = [least: number, most: number];

const spanOf = (ranges: Range[]): Range => [
  Math.min(...ranges.map(([least]) => least)),
  Math.max(...ranges.map(([, most]) => most)),
];

/** How short and how long a string that matches can be. Any length, where the pattern is too intricate to tell. */
export function lengthsOf(pattern: string): Range {
  const unknown: Range = [0, Infinity];
  if (/\(\?[^:]|\\[1-9bBckux]|\{,/.test(pattern)) return unknown;
  const atoms = atomsOf(pattern);
  // For each open group, its alternatives so far.
  const groups: Range[][] = [[[0, 0]]];
  for (const { source, least, most } of atoms) {
    if (/^[*+?{]$/.test(source)) return unknown;
    if (source === "(") groups.push([[0, 0]]);
    else if (source === "|") groups.at(-1)?.push([0, 0]);
    else if (source !== "^" && source !== "$") {
      const [shortest, longest] = source === ")" ? spanOf(groups.pop() ?? []) : [1, 1];
      const sum = groups.at(-1)?.at(-1);
      if (!sum) return unknown;
      sum[0] += shortest * least;
      sum[1] += longest * most || 0;
    }
  }
  const [alternatives, ...unclosed] = groups;
  if (!alternatives || unclosed.length > 0) return unknown;
  const [least, most] = spanOf(alternatives);
  const isAnchored = alternatives.length === 1 && atoms[0]?.source === "^" && atoms.at(-1)?.source === "$";
  return [least, isAnchored ? most : Infinity];
}
