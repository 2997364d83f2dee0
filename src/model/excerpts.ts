import { structuredPatch } from "diff";
import type { Content } from "../source/content.ts";
import { tokensIn } from "./budget.ts";

/** A line of a diff. A removed one has the number of the head's line that follows it. */
export interface Row {
  sign: "+" | "-" | " ";
  line: number;
  text: string;
}

export const maxLineLength = 2000;
/** A diff takes time by the square of this; past it, the file counts as rewritten. */
const maxEditLength = 4000;

export const clipped = (line: string) => (line.length > maxLineLength ? `${line.slice(0, maxLineLength)}…` : line);

const textOf = (content: Content | undefined) => content?.text.replace(/\r?\n?$/, "\n").replaceAll("\r\n", "\n") ?? "";

/** Every line of the file at the head, with the removed lines between them. */
export function rowsOf(before: Content | undefined, after: Content | undefined): Row[] {
  const [old, now] = [textOf(before), textOf(after)];
  const all = (sign: string) =>
    now
      .split("\n")
      .slice(0, -1)
      .map((text) => sign + text);
  const options = { context: Number.MAX_SAFE_INTEGER, maxEditLength };
  const lines =
    old === now ? all(" ") : (structuredPatch("", "", old, now, "", "", options)?.hunks[0]?.lines ?? all("+"));
  let line = 1;
  return lines.map((row) => ({
    sign: row[0] as Row["sign"],
    line: row[0] === "-" ? line : line++,
    text: row.slice(1),
  }));
}

/** The changed rows with `context` rows around them, in pieces of at most about `maxTokens`. */
export function excerptsOf(rows: readonly Row[], context: number, maxTokens: number): Row[][] {
  const isNear = new Uint8Array(rows.length);
  for (const [index, { sign }] of rows.entries()) {
    if (sign !== " ") isNear.fill(1, Math.max(0, index - context), index + context + 1);
  }
  const pieces: Row[][] = [];
  let size = 0;
  for (const [index, row] of rows.entries()) {
    if (!isNear[index]) continue;
    const tokens = tokensIn(shown([row])) + 1;
    if (!isNear[index - 1] || size + tokens > maxTokens) {
      pieces.push([]);
      size = 0;
    }
    pieces.at(-1)?.push(row);
    size += tokens;
  }
  return pieces.filter((piece) => piece.some(({ sign }) => sign !== " "));
}

export const rowsAround = (rows: readonly Row[], line: number, context: number) =>
  rows.filter((row) => Math.abs(row.line - line) <= context).slice(0, context * 4);

/** Part of the instructions wherever rows are shown. */
export const rowLegend = "Lines are shown as `+12| added`, `-| removed` and ` 13| unchanged`.";

export const shown = (rows: readonly Row[]) =>
  rows.map(({ sign, line, text }) => `${sign}${sign === "-" ? "" : line}| ${clipped(text)}`).join("\n");
