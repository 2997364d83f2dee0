import type { Draft } from "../../contract/draft.ts";
import { groupBy } from "../../contract/maps.ts";
import type { Outcome } from "./ask-part.ts";
import type { Piece } from "./parts.ts";

const maxRanges = 8;

function rangesOf(pieces: readonly Piece[]): string {
  const ranges: [number, number][] = [];
  for (const { rows } of pieces) {
    const [first = 1, last = 1] = [rows[0]?.line, rows.at(-1)?.line];
    const open = ranges.at(-1);
    if (open && first <= open[1] + 1) open[1] = Math.max(open[1], last);
    else ranges.push([first, last]);
  }
  const listed = ranges.slice(0, maxRanges).map(([first, last]) => `${first} to ${last}`);
  return listed.join(", ") + (ranges.length > maxRanges ? ` and more, up to ${ranges.at(-1)?.[1]}` : "");
}

/** What the passes covered and what they left. Silence counts only for a rule whose every pass was answered. */
export function coverageOf(
  outcomes: readonly Outcome[],
  model: string,
): Pick<Draft, "reviewed" | "unreviewed" | "failures" | "rulesRun"> {
  const rulesOf = (some: readonly Outcome[]) => new Set(some.flatMap(({ pass }) => pass.rules.map(({ id }) => id)));
  const failed = outcomes.flatMap(({ error, ...outcome }) => (error ? { ...outcome, error } : []));
  const unfinished = rulesOf(failed);

  const read = outcomes.flatMap(({ part, error }) => (error || part.kind !== "code" ? [] : part.pieces));
  // The rules have checked a spec whatever became of the model, so an outage is listed once, as a failure.
  const left = failed.flatMap(({ part, error }) =>
    part.kind === "code" || error.kind === "budget" ? part.pieces.map((piece) => ({ piece, error })) : [],
  );
  const broken = failed.filter(({ error }) => error.kind !== "budget");
  return {
    reviewed: [...new Set(read.map(({ subject }) => subject))].map(({ file, from, status }) =>
      status === "added" ? { file } : { file, previous: from ?? file },
    ),
    unreviewed: Array.from(
      groupBy(left, ({ piece }) => piece.subject.file),
      ([file, group]) => ({
        file,
        reason: `The model did not judge lines ${rangesOf(group.map(({ piece }) => piece))}. ${group[0].error.message}`,
      }),
    ),
    failures: Array.from(
      groupBy(broken, ({ error }) => error.message),
      ([reason, group]) => ({
        part: `model ${model} (${[...new Set(group.map(({ pass }) => pass.name))].join(", ")})`,
        reason,
      }),
    ),
    rulesRun: [...rulesOf(outcomes)].filter((id) => !unfinished.has(id)),
  };
}
