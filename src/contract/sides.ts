import { InputError } from "./errors.ts";
import type { Session, Side } from "./session.ts";

// Apart from session.ts, so that these do not load the schema library.

/** Null for a folder or a work tree. */
export const shaOf = (side: Side | null | undefined) => (side?.kind === "commit" ? side.sha : null);

export function commitsOf(session: Session): { head: string; base: string } {
  const [head, base] = [shaOf(session.head), shaOf(session.base)];
  if (!head || !base) throw new InputError("Only a review of two commits can be posted.");
  return { head, base };
}

export function hasSameCommits(one: Session, other: Session): boolean {
  const [a, b] = [commitsOf(one), commitsOf(other)];
  return a.head === b.head && a.base === b.base;
}
