import { styleText } from "node:util";

/** One line that cannot move a terminal's cursor, reverse its text or start a workflow command in a log. */
export const printable = (text: string) =>
  text
    .replace(/[^\P{Cc}\t]|[\u202a-\u202e\u2066-\u2069\u2028\u2029]/gu, " ")
    .replace(/^(\s*:):/, "$1 :")
    .replaceAll("##[", "## [");

export interface TextOptions {
  colour?: boolean;
}

export type Paint = (style: Parameters<typeof styleText>[0], text: string) => string;

export const painter =
  ({ colour }: TextOptions): Paint =>
  (style, text) =>
    colour ? styleText(style, text, { validateStream: false }) : text;

/** A title and at most `most` indented rows, as one block of text; no block if there is no row. */
export function titledList(paint: Paint, title: string, rows: readonly string[], most: number): string[] {
  const rest = rows.length > most ? [`and ${rows.length - most} more; --format json lists them all`] : [];
  const body = [...rows.slice(0, most), ...rest].map((row) => `  ${printable(row)}`.trimEnd());
  return rows.length > 0 ? [[paint("bold", printable(title)), ...body].join("\n")] : [];
}
