import { printParseErrorCode, visit } from "jsonc-parser";
import { isList, type Json } from "./json.ts";
import { maxNesting } from "./limits.ts";
import { addMember, type Outline, type Parsed, type SyntaxFault } from "./outline.ts";

/** Positions cost ten times as much as the parse, so they wait until a finding needs one. */
export function parseJson(text: string): Parsed {
  try {
    const data = JSON.parse(text);
    const mayRepeatKeys = () => (text.match(/"(?<![^\\]\\")\s*:/g)?.length ?? 0) > keyCount(data);
    return { data, outline: () => outlineOf(text), mayRepeatKeys };
  } catch {
    return { fault: firstFault(text) };
  }
}

function keyCount(value: Json | undefined): number {
  if (typeof value !== "object" || value === null) return 0;
  const members = Object.values(value);
  let count = isList(value) ? 0 : members.length;
  for (const member of members) count += keyCount(member);
  return count;
}

function outlineOf(text: string): Outline {
  const top: Outline = { start: 0 };
  const open: Outline[] = [];
  let key: string | undefined;
  let keyStart = 0;
  const add = (offset: number, length = 0) => {
    const member: Outline = { start: key === undefined ? offset : keyStart, span: [offset, offset + length] };
    addMember(open.at(-1) ?? top, key, member);
    key = undefined;
    return member;
  };
  const enter = (offset: number) => void open.push(add(offset));
  const leave = (offset: number) => {
    const span = open.pop()?.span;
    if (span) span[1] = offset + 1;
  };
  visit(text, {
    onObjectProperty: (name, offset) => {
      key = name;
      keyStart = offset;
    },
    onLiteralValue: (_, offset, length) => void add(offset, length),
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
  });
  return top.members?.get("0") ?? top;
}

function firstFault(text: string): SyntaxFault {
  let fault: SyntaxFault = { offset: 0, message: `it is nested more than ${maxNesting} levels deep` };
  try {
    const onError = (code: number, offset: number, length: number) => {
      const message = wordsFor(printParseErrorCode(code), text.slice(offset, offset + Math.min(length, 20)));
      fault = trailingComma(text, offset) ?? { offset, message };
      throw fault;
    };
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Thrown to stop at the first fault, or by a stack overflow.
  }
  return fault;
}

function wordsFor(error: string, token: string): string {
  if (error === "InvalidCommentToken") return "JSON allows no comments";
  // Escaped, so that a curly quote or a no-break space can be told from a plain one.
  const escaped = token.replace(
    /[^!-~]|`/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return error === "InvalidSymbol"
    ? `\`${escaped}\` is not a JSON token`
    : error.replace(/(?<=.)[A-Z]/g, " $&").toLowerCase();
}

/** The parser blames the bracket after it, but the comma is what must go. */
function trailingComma(text: string, offset: number): SyntaxFault | undefined {
  const before = text.slice(0, offset).trimEnd();
  const isTrailing = before.endsWith(",") && "}]".includes(text[offset] ?? "?");
  return isTrailing ? { offset: before.length - 1, message: "JSON allows no comma after the last member" } : undefined;
}
