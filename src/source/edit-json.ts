import type { Json } from "./json.ts";
import type { Outline } from "./outline.ts";
import { lineEndingOf, lineStartAt, type Splice } from "./splice.ts";

/** Sets or removes one member of `owner`, in the style of its neighbours, and touches nothing else. */
export function jsonSplice(text: string, owner: Outline, key: string, value: Json | undefined): Splice | undefined {
  const [open = 0, close = 0] = owner.span ?? [];
  const members = [...(owner.members?.values() ?? [])];
  const member = owner.members?.get(key);
  const endOf = ({ span }: Outline) => span?.[1] ?? 0;

  if (value === undefined) {
    if (!member) return undefined;
    const [previous, next] = [members[members.indexOf(member) - 1], members[members.indexOf(member) + 1]];
    if (next) return { start: member.start, end: next.start, text: "" };
    return previous
      ? { start: endOf(previous), end: endOf(member), text: "" }
      : { start: open + 1, end: close - 1, text: "" };
  }

  const model = member ?? members.at(-1);
  const before = model ? text.slice(lineStartAt(text, model.start), model.start) : "";
  const newline = model && !before.trim() ? lineEndingOf(text) + before : undefined;
  const step = /\n([ \t]+)/.exec(text)?.[1];
  const written = newline ? JSON.stringify(value, null, step).replaceAll("\n", () => newline) : JSON.stringify(value);
  if (member?.span) return { start: member.span[0], end: member.span[1], text: written };

  const entry = text[open] === "[" ? written : `${JSON.stringify(key)}: ${written}`;
  if (!model) return { start: open + 1, end: close - 1, text: ` ${entry} ` };
  // First, so that the suggestion is on the object's own line, where its finding is.
  if (newline && /^\{\r?\n/.test(text.slice(open, open + 3)))
    return { start: open + 1, end: open + 1, text: `${newline}${entry},` };
  return { start: endOf(model), end: endOf(model), text: `,${newline ?? " "}${entry}` };
}
