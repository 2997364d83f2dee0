import type { Content } from "./content.ts";
import type { Document } from "./documents.ts";
import type { SyntaxFault } from "./outline.ts";

/** Offsets in the file's text; `Content.placeAt` gives the line. */
export interface Range {
  start: number;
  end: number;
}

/** A type or a value as it is written. Nothing is resolved or expanded. */
export interface Expression extends Range {
  kind: "reference" | "string" | "array" | "union" | "model" | "keyword" | "other";
  /** A reference's dotted name, a string's value, or the keyword. */
  name: string;
  /** Template arguments, an array's element or a union's options. */
  parts: Expression[];
  /** The parameter that a template argument is given for by name. */
  label?: string;
}

export interface Decorator extends Range {
  /** Without its namespace. */
  name: string;
  args: Expression[];
}

/** `@@name(target, …)`. */
export interface Augment extends Decorator {
  target: string;
}

/** Its range is that of its name. */
export interface Declaration extends Range {
  kind:
    | "namespace"
    | "model"
    | "property"
    | "enum"
    | "union"
    | "member"
    | "interface"
    | "operation"
    | "scalar"
    | "alias";
  name: string;
  /** With the names of what it is declared in, namespaces aside: `Widget.color`. */
  path: string;
  /** The namespace that it is in, or is. */
  namespace: string;
  /** What it is declared in, unless that is a namespace. An operation's parameters are its properties. */
  parent: Declaration | undefined;
  members: Declaration[];
  decorators: Decorator[];
  /** A property's type, a member's or an alias's value, or what an operation returns. */
  type: Expression | undefined;
  /** What follows `is`, `extends` and `...`. */
  bases: Expression[];
  isOptional: boolean;
  isTemplate: boolean;
  /** The text of its doc comment. */
  doc: string;
  /** From its first decorator or doc comment to its last token. */
  whole: Range;
}

/** `#suppress "code" "reason"`. */
export interface SuppressDirective extends Range {
  code: string;
  reason: string;
  /** What it stands on, named like a declaration's `path`. */
  target: string;
}

export interface TypeSpecFile {
  /** With one, the lists are empty. */
  fault?: SyntaxFault;
  imports: string[];
  /** In the order written, members included. */
  declarations: Declaration[];
  augments: Augment[];
  suppressions: SuppressDirective[];
  /** Equal for two files that differ only in layout, comments, `#suppress`, and the text of `@doc` and `@summary`. */
  shape(): string;
}

export const isTypeSpec = (file: string) => file.endsWith(".tsp");

const parsed = new WeakMap<Content, TypeSpecFile>();

/** Syntax only: no import is followed and none of the project's code is run. */
export async function typeSpecOf({ content }: Document): Promise<TypeSpecFile> {
  const { parseTypeSpec } = await import("./typespec-parse.ts");
  const file = parsed.get(content) ?? parseTypeSpec(content.text);
  parsed.set(content, file);
  return file;
}
