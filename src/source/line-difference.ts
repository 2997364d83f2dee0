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
  const added = linesOnlyIn(after, before).length;
  const kept = split(after).length - added;
  return { added, removed: split(before).length - kept, kept };
}
