import type { FileChange } from "../contract/session.ts";
import { linesOnlyIn } from "../source/line-difference.ts";
import type { Tree } from "../source/tree.ts";

export interface LineChanges {
  file: string;
  /** The file's name on the base, if it was renamed. */
  from?: string | undefined;
  removed: readonly string[];
  added: readonly string[];
}

/** Empty for a file that is missing or binary. */
export function textOf(tree: Tree, file: string): string {
  const text = tree.read(file);
  return typeof text === "string" && !text.includes("\0") ? text : "";
}

export function lineChangesOf(changes: readonly FileChange[], base: Tree, head: Tree): LineChanges[] {
  base.prefetch(changes.map(({ file, from }) => from ?? file));
  head.prefetch(changes.map(({ file }) => file));
  return changes.map(({ file, from }) => {
    const [before, after] = [textOf(base, from ?? file), textOf(head, file)];
    return { file, from, removed: linesOnlyIn(before, after), added: linesOnlyIn(after, before) };
  });
}
