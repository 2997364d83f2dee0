import type { Figures, Result } from "./measure.ts";
import type { Race } from "./races.ts";

/** A table is printed a row at a time, since a row can take minutes. */
export const row = (...cells: (string | number)[]) => `| ${cells.join(" | ")} |`;

export const heading = (title: string, ...columns: string[]) =>
  [`\n### ${title}\n`, row(...columns), row(...columns.map(() => "---"))].join("\n");

export const cost = ({ seconds, megabytes }: Figures) => `${seconds.toFixed(2)} s, ${Math.round(megabytes)} MB`;

const figures = (result: Result) => `${cost(result)}, ${result.work}`;

// Rounded down, so that a miss never reads as the target.
const times = (ratio: number) => `${(Math.floor(ratio * 10) / 10).toFixed(1)}×`;

export const raceHeading = heading("Against the peers", "Work", "Countersign", "Peer", "Faster by", "Target", "Met");

export function raceRow(
  { work, peer: name, target, inLessMemory }: Omit<Race, "prepare">,
  ours: Result,
  peer: Result,
): string {
  const ratio = peer.seconds / ours.seconds;
  const isMet = ratio >= target && (!inLessMemory || ours.megabytes < peer.megabytes);
  const goal = `${target}×${inLessMemory ? ", in less memory" : ""}`;
  return row(work, figures(ours), `${name}: ${figures(peer)}`, times(ratio), goal, isMet ? "yes" : "**no**");
}

export const scalingHeading = heading("At ten times the size", "What grows", "Usual", "Ten times", "Time", "Memory");

export const scalingRow = (name: string, size: number, usual: Result, tenfold: Result) =>
  row(
    `${name}, from ${size.toLocaleString("en")}`,
    figures(usual),
    figures(tenfold),
    times(tenfold.seconds / usual.seconds),
    times(tenfold.megabytes / usual.megabytes),
  );
