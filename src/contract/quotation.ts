/** Fewer characters say nothing, and would be found in any text. */
const minLength = 12;

const unwrapped = (text: string) => text.replace(/\s+/g, " ").trim();

/** The line of `text` on which `quote` starts, if it stands there word for word, however the lines are wrapped. */
export function lineOfQuote(text: string, quote: string): number | undefined {
  const wanted = unwrapped(quote);
  const lines = text.split("\n").map((line) => (line.trim() ? `${unwrapped(line)} ` : ""));
  let offset = wanted.length < minLength ? -1 : lines.join("").indexOf(wanted);
  if (offset < 0) return undefined;
  return (
    lines.findIndex(({ length }) => {
      offset -= length;
      return offset < 0;
    }) + 1
  );
}
