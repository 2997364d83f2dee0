import { dump } from "js-yaml";
import type { Json } from "./json.ts";
import type { Outline } from "./outline.ts";
import { lineEndingOf, lineStartAt, type Splice } from "./splice.ts";

/** Sets or removes one member of `owner`. It knows block style; the caller checks that the result says what was meant. */
export function yamlSplice(text: string, owner: Outline, key: string, value: Json | undefined): Splice | undefined {
  const member = owner.members?.get(key);
  const isScalar = value !== undefined && (typeof value !== "object" || value === null);
  if (member?.span && isScalar)
    return { start: member.span[0], end: member.span[1], text: dump(value, { lineWidth: -1 }).trimEnd() };

  const members = [...(owner.members?.values() ?? [])];
  const model = member ?? members.at(-1);
  if (!model) return undefined;
  const isItem = owner.members?.has("0") ?? false;
  const lineStart = lineStartAt(text, model.start);
  const start = isItem
    ? text.lastIndexOf("-", model.start - 1)
    : model.start - Number(/["']/.test(text[model.start - 1] ?? ""));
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
  const written = dump(isItem ? [value] : { [key]: value }, { lineWidth: -1 })
    .trimEnd()
    .replaceAll("\n", newline);
  return member ? { start, end, text: written } : { start: end, end, text: newline + written };
}

/** The end of the last line that belongs to what starts at `start`. A key's list may stand at the key's own indent. */
function endOfBlock(text: string, start: number, indent: number, isItem: boolean): number {
  const deeper = isItem ? ` {${indent + 1}}` : ` {${indent}}(?: |- )`;
  const block = new RegExp(`[^\\r\\n]*(?:(?:\\r?\\n *)*\\r?\\n${deeper}[^\\r\\n]*)*`, "y");
  block.lastIndex = start;
  return start + (block.exec(text)?.[0].length ?? 0);
}
