import type { Row } from "../../model/excerpts.ts";
import { clipped } from "../../model/excerpts.ts";
import type { Content } from "../../source/content.ts";

const maxQuotedLines = 20;
/** Models miscount by a line or two. */
const maxSlip = 3;
/** GitHub's context: a comment on a line this near to a removal can stand inline. */
const nearRemoval = 3;

/** The lines that read as `quote`, indentation apart: at `line`, or failing that very near it. */
export function locate(content: Content, line: number, quote: string): { first: number; last: number } | undefined {
  const wanted = quote.trim().split(/\r?\n/);
  if (!/[\p{L}\p{N}]/u.test(quote) || wanted.length > maxQuotedLines) return undefined;
  const readsSo = (start: number) =>
    wanted.every((text, index) => {
      const real = content.line(start + index);
      return real !== undefined && clipped(real).trim() === text.trim();
    });
  const slips = Array.from({ length: maxSlip + 1 }, (_, slip) => [line - slip, line + slip]).flat();
  const first = slips.find(readsSo);
  return first === undefined ? undefined : { first, last: first + wanted.length - 1 };
}

/**
 * The quoted line that the change touches, and the run of lines that shows the change there. That run is new even when
 * the line itself has only moved, or has lost a line beside it.
 */
export function changeIn(rows: readonly Row[], first: number, last: number) {
  const added = rows.find(({ sign, line, text }) => sign === "+" && first <= line && line <= last && /\w/.test(text));
  if (added) return { line: added.line, from: added.line - 1, to: added.line + 1 };
  const removed = rows.find(
    ({ sign, line }) => sign === "-" && first - nearRemoval < line && line <= last + nearRemoval,
  );
  return removed && { line: Math.min(Math.max(removed.line, first), last), from: removed.line - 1, to: removed.line };
}
