import { parsePatch } from "diff";
import type { FileChange } from "../contract/session.ts";
import { CommitTree, downloadAnnounced } from "./commit-tree.ts";
import type { Git } from "./git.ts";

/** A hunk of a unified diff with three lines of context, as GitHub shows it. Each line starts with " ", "+" or "-". */
export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  lines: string[];
}

/** The hunks of each change, by its `file`. A binary file has none. */
export function hunksOf(git: Git, base: string, head: string, changes: readonly FileChange[]): Map<string, Hunk[]> {
  const oldPath = (change: FileChange) => change.from ?? change.file;
  new CommitTree(git, base).prefetch(changes.map(oldPath));
  new CommitTree(git, head).prefetch(changes.map((change) => change.file));
  downloadAnnounced(git);
  return new Map(
    changes.map((change) => {
      const paths = [oldPath(change), change.file];
      const patch = git.text(["diff-tree", "-r", "-M", "--patch", "--unified=3", base, head, "--", ...paths]);
      return [change.file, parsePatch(patch).flatMap(({ hunks }) => hunks)];
    }),
  );
}
