/** A name as a code span, whatever backticks it holds. */
export function code(name: string): string {
  const text = name.replace(/\s+/g, " ") || '""';
  const fence = "`".repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : `\`${text}\``;
}

/** "`a`, `b` and `c`", or "`a`, `b`, `c` and 4 more". */
export function listOf(names: readonly string[], most = 3): string {
  const shown = names.slice(0, names.length > most + 1 ? most : undefined).map(code);
  const last = shown.length < names.length ? `${names.length - shown.length} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(", ")} and ${last}` : (last ?? "");
}
