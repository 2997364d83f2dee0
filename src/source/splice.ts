/** Replaces the text from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** Undefined when two of them overlap. */
export function spliced(text: string, splices: readonly Splice[]): string | undefined {
  let [result, from] = ["", 0];
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    if (splice.start < from) return undefined;
    result += text.slice(from, splice.start) + splice.text;
    from = splice.end;
  }
  return result + text.slice(from);
}

export const lineStartAt = (text: string, offset: number) =>
  offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;

export const lineEndingOf = (text: string) => (text.includes("\r\n") ? "\r\n" : "\n");
