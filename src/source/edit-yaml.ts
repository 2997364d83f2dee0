import { dump } from "js-yaml";
import type { Json } from "./json.ts";
import type { Outline } from "./outline.ts";
import { lineEndingOf, lineStartAt, type Splice } from "./splice.ts";

/** On one line; a string keeps the quotes of the one that it replaces. */
function inline(value: Json, quote = ""): string {
  if (typeof value === "string" && quote === '"') return JSON.stringify(value);
  if (typeof value === "string" && quote === "'" && !value.includes("\n")) return `'${value.replaceAll("'", "''")}'`;
  return dump(value, { lineWidth: -1, flowLevel: 0 }).trimEnd();
}

/** Sets or removes one member of `owner`. In flow style it only adds. The caller checks that the result says what was meant. */
export function yamlSplice(text: string, owner: Outline, key: string, value: Json | undefined): Splice | undefined {
  const member = owner.members?.get(key);
  const isScalar = value !== undefined && (typeof value !== "object" || value === null);
  if (member?.span && isScalar)
    return { start: member.span[0], end: member.span[1], text: inline(value, text[member.span[0]]) };

  const members = [...(owner.members?.values() ?? [])];
  const model = member ?? members.at(-1);
  if (!model) return undefined;
  const keyStartOf = ({ start }: Outline) => start - Number(/["']/.test(text[start - 1] ?? ""));
  const isFlow = text
    .slice(0, keyStartOf(members[0] ?? model))
    .trimEnd()
    .endsWith("{");
  if (isFlow && !owner.members?.has("0")) {
    const end = model.span?.[1];
    if (member || value === undefined) return undefined;
    const entry = `${inline(key)}: ${inline(value)}`;
    // Only a scalar's end is known, so after anything else the new member goes in before the last.
    const at = end ?? keyStartOf(model);
    return { start: at, end: at, text: end ? `, ${entry}` : `${entry}, ` };
  }
  const isItem = owner.members?.has("0") ?? false;
  const lineStart = lineStartAt(text, model.start);
  const start = isItem ? text.lastIndexOf("-", model.start - 1) : keyStartOf(model);
  if (start < lineStart) return undefined;
  const end = endOfBlock(text, start, start - lineStart, isItem);

  if (value === undefined) {
    if (!member) return undefined;
    // The first key of a list item shares its line with the dash, which must stay.
    const next = members[members.indexOf(member) + 1];
    if (text.slice(lineStart, start).trim()) return next && { start, end: next.start, text: "" };
    return { start: lineStart - lineEndingOf(text).length, end, text: "" };
  }
  const newline = lineEndingOf(text) + " ".repeat(start - lineStart);
  const indent = isItem ? 2 : (/^ +(?=[^\s#-])/m.exec(text)?.[0].length ?? 2);
  const written = dump(isItem ? [value] : { [key]: value }, { lineWidth: -1, indent })
    .trimEnd()
    .replaceAll("\n", newline);
  if (member) return { start, end, text: written };
  // First, if the mapping has a key of its own: the suggestion is then on that line, where its finding is.
  const keyLineEnd = text.indexOf(lineEndingOf(text), owner.start);
  const at = !isItem && keyLineEnd >= 0 && keyLineEnd < (members[0] ?? model).start ? keyLineEnd : end;
  return { start: at, end: at, text: newline + written };
}

/** The end of the last line that belongs to what starts at `start`. A key's list may stand at the key's own indent. */
function endOfBlock(text: string, start: number, indent: number, isItem: boolean): number {
  const deeper = isItem ? ` {${indent + 1}}` : ` {${indent}}(?: |- )`;
  const block = new RegExp(`[^\\r\\n]*(?:(?:\\r?\\n *)*\\r?\\n${deeper}[^\\r\\n]*)*`, "y");
  block.lastIndex = start;
  return start + (block.exec(text)?.[0].length ?? 0);
}
