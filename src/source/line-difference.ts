/** Counts lines as a bag, in linear time: a moved line is kept, not changed. */
export function lineDifference(before: string, after: string): { added: number; removed: number; kept: number } {
  const split = (text: string) => (text ? text.split(/\r?\n/) : []);
  const [oldLines, newLines] = [split(before), split(after)];
  const unmatched = new Map<string, number>();
  for (const line of oldLines) unmatched.set(line, (unmatched.get(line) ?? 0) + 1);
  let kept = 0;
  for (const line of newLines) {
    const count = unmatched.get(line);
    if (!count) continue;
    unmatched.set(line, count - 1);
    kept++;
  }
  return { added: newLines.length - kept, removed: oldLines.length - kept, kept };
}
