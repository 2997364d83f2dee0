const split = (text: string) => (text ? text.split(/\r?\n/) : []);

/** The lines of `text` that `other` has no match for. Takes lines as a bag, in linear time: a moved line is kept. */
export function linesOnlyIn(text: string, other: string): string[] {
  const unmatched = new Map<string, number>();
  for (const line of split(other)) unmatched.set(line, (unmatched.get(line) ?? 0) + 1);
  return split(text).filter((line) => {
    const count = unmatched.get(line);
    if (count) unmatched.set(line, count - 1);
    return !count;
  });
}

export function lineDifference(before: string, after: string): { added: number; removed: number; kept: number } {
  // Most edits are small, so the lines that both texts start and end with are only counted.
  const start = before.slice(0, sharedLength(before, after, "start")).lastIndexOf("\n") + 1;
  const [old, now] = [before.slice(start), after.slice(start)];
  const end = old.slice(old.length - sharedLength(old, now, "end")).replace(/^[^\n]*\n?/, "");
  const [was, is] = [old.slice(0, old.length - end.length), now.slice(0, now.length - end.length)];
  const added = linesOnlyIn(is, was).length;
  const kept = split(is).length - added;
  const shared = (before.slice(0, start) + end).split("\n").length - 1;
  return { added, removed: split(was).length - kept, kept: kept + shared };
}

const stride = 1024;

/** To the nearest `stride` below. */
function sharedLength(a: string, b: string, from: "start" | "end"): number {
  const piece = (text: string, at: number) =>
    from === "start" ? text.slice(at, at + stride) : text.slice(text.length - at - stride, text.length - at);
  let length = 0;
  while (length + stride < Math.min(a.length, b.length) && piece(a, length) === piece(b, length)) length += stride;
  return length;
}
