import type { Claim } from "../contract/claim.ts";
import { digestOf } from "../contract/identity.ts";
import type { Document, Documents } from "../source/documents.ts";
import { isList, isObject } from "../source/json.ts";
import { folderOf, nameOf } from "../source/paths.ts";
import { Node } from "./node.ts";

/** A claim, with the node whose route proves that it is relevant. */
export interface Statement {
  claim: Claim;
  node?: Node;
}

/** What cannot be known, because a `$ref` on the way leads nowhere. A finding that rests on it is not made. */
export const unknowable = Symbol("unknowable");

/** A node stands for what is plain about it: its value, that it is there, or that it is not. */
export type Fact = Node | Statement | typeof unknowable | undefined | readonly Fact[];

/** Whole lines of a file that is not JSON or YAML. */
export interface Span extends Statement {
  document: Document;
  line: number;
  column: number;
}

export const placeOf = ({ file, documents }: Document) => ({ side: documents.side, file });

export function linesAt(document: Document, line: number, endLine = line, column = 1): Span {
  const lines = Array.from({ length: endLine - line + 1 }, (_, index) => document.content.line(line + index) ?? "");
  return { document, line, column, claim: { kind: "lines", ...placeOf(document), line, lines } };
}

export function keysOf(node: Node): Fact {
  if (!isObject(node.value)) return node;
  return {
    node,
    claim: { kind: "keys", ...placeOf(node.document), pointer: node.pointer, keys: Object.keys(node.value) },
  };
}

/** The whole value, also of an object. */
export const wholeValueOf = (node: Node): Statement => ({
  node,
  claim: { kind: "value", ...placeOf(node.document), pointer: node.pointer, value: node.value },
});

/** For a value that must not be repeated, such as a credential. */
export const digestAt = (node: Node): Statement => ({
  node,
  claim: { kind: "digest", ...placeOf(node.document), pointer: node.pointer, digest: digestOf(node.value) },
});

/** How often the file's text holds `text`. */
export const mentionsOf = (document: Document, text: string): Statement => ({
  claim: { kind: "mentions", ...placeOf(document), text, count: document.content.text.split(text).length - 1 },
});

export function refAt(holder: Node): Statement {
  const to = holder.follow();
  const target = to ? { file: to.document.file, pointer: to.pointer } : null;
  return { node: holder, claim: { kind: "ref", ...placeOf(holder.document), pointer: holder.pointer, target } };
}

export const filesIn = ({ tree, side }: Documents, folder: string): Statement => ({
  claim: { kind: "files", side, file: folder || ".", names: tree.list(folder).map(({ name }) => name) },
});

/** Whether a file or folder is there. */
export const existenceOf = ({ tree, side }: Documents, path: string): Statement => ({
  claim: {
    kind: "exists",
    side,
    file: path,
    exists: tree.list(folderOf(path)).some(({ name }) => name === nameOf(path)),
  },
});

const maxQuotedItems = 50;

function statementOf(node: Node): Statement {
  const { value, pointer } = node;
  if (value === undefined) return { node, claim: { kind: "absent", ...placeOf(node.document), pointer } };
  const isScalar = (item: unknown) =>
    typeof item === "number" ? Number.isFinite(item) : !isObject(item) && !isList(item);
  const isSmall = isList(value) ? value.length <= maxQuotedItems && value.every(isScalar) : isScalar(value);
  return isSmall ? wholeValueOf(node) : { node, claim: { kind: "present", ...placeOf(node.document), pointer } };
}

/** The claims of `fact` in order, then those of the `$ref`s on their routes. Undefined if any part is unknowable. */
export function claimsOf(fact: Fact): Claim[] | undefined {
  const statements: Statement[] = [];
  const add = (part: Fact): boolean => {
    if (part === unknowable) return false;
    if (part === undefined) return true;
    if (!(part instanceof Node) && !("claim" in part)) return part.every(add);
    // What is missing beside a `$ref` that leads nowhere may well be at its other end.
    if (part instanceof Node && !part.exists && !part.nearest().resolve()) return false;
    statements.push(part instanceof Node ? statementOf(part) : part);
    // Else the gap would count as old wherever its owner, such as an operation, is new.
    const owner = part instanceof Node && !part.exists ? part.nearest() : undefined;
    if (owner?.parent) statements.push(statementOf(owner));
    return true;
  };
  if (!add(fact)) return undefined;
  const holders = new Set<Node>();
  for (const { node } of statements) {
    for (let holder = node?.via; holder && !holders.has(holder); holder = holder.via) holders.add(holder);
  }
  return [...statements, ...Array.from(holders, refAt)].map(({ claim }) => claim);
}
