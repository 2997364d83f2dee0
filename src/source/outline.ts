import type { Json } from "./json.ts";

/** Where a value stands in its file's text. */
export interface Outline {
  /** The offset of its key, or of the value itself in a list. */
  start: number;
  /** Where the value's own text starts and ends. In YAML, known only for a scalar that is not a block. */
  span?: [number, number];
  members?: Map<string, Outline>;
  /** YAML: the value whose text this one borrows by an alias. */
  alias?: Outline;
  /** Offsets of earlier members of the same mapping with the same key, which this one hides. */
  hides?: number[];
}

export interface SyntaxFault {
  offset: number;
  message: string;
}

interface Read {
  data: Json;
  outline: () => Outline;
  mayRepeatKeys: () => boolean;
  lost?: SyntaxFault | undefined;
}

export type Parsed = Read | { fault: SyntaxFault } | { exceeds: string };

export function addMember(parent: Outline, key: string | undefined, member: Outline): void {
  parent.members ??= new Map();
  const name = key ?? String(parent.members.size);
  const earlier = parent.members.get(name);
  if (earlier) member.hides = [...(earlier.hides ?? []), earlier.start];
  parent.members.set(name, member);
}

export function memberOutline(outline: Outline, key: string): Outline | undefined {
  const members = (outline.alias ?? outline).members;
  const own = members?.get(key);
  const merge = members?.get("<<");
  if (own || !merge) return own;
  // A merge key holds one mapping or a list of them.
  const sources = merge.members?.has("0") ? [...merge.members.values()] : [merge];
  for (const source of sources) {
    const inherited = memberOutline(source, key);
    if (inherited) return inherited;
  }
  return undefined;
}
