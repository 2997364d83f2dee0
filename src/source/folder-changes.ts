import { groupBy } from "../contract/maps.ts";
import type { FileChange } from "../contract/session.ts";
import { lineDifference } from "./line-difference.ts";
import { nameOf } from "./paths.ts";
import { filesUnder, type Tree } from "./tree.ts";

/** Git's own threshold for calling two files one. */
const renameSimilarity = 0.5;
const maxRenameComparisons = 10_000;

export function changesBetweenFolders(base: Tree, head: Tree): FileChange[] {
  const before = new Set(filesUnder(base, ""));
  const changes: FileChange[] = [];
  for (const file of filesUnder(head, "")) {
    if (!before.delete(file)) changes.push({ status: "added", file });
    else if (textOrProblem(base, file) !== textOrProblem(head, file)) changes.push({ status: "modified", file });
  }
  return withRenames([...changes, ...[...before].map((file): FileChange => ({ status: "deleted", file }))], base, head);
}

/** Pairs each deleted file with the added file that is most like it, if one is alike enough. */
export function withRenames(changes: readonly FileChange[], base: Tree, head: Tree): FileChange[] {
  const added = changes.filter(({ status }) => status === "added").map(({ file }) => file);
  const deleted = changes.filter(({ status }) => status === "deleted").map(({ file }) => file);
  if (added.length === 0) return [...changes];
  base.prefetch(deleted);
  // Among many files, only namesakes are compared.
  const keyOf = added.length * deleted.length > maxRenameComparisons ? nameOf : () => "";
  const rivals = groupBy(added, keyOf);
  const pairs = deleted.flatMap((from) =>
    (rivals.get(keyOf(from)) ?? [])
      .map((file) => ({ from, file, score: similarity(textOrProblem(base, from), textOrProblem(head, file)) }))
      .filter(({ score }) => score >= renameSimilarity),
  );
  const sources = new Map<string, string>();
  const moved = new Set<string>();
  for (const { from, file } of pairs.sort((a, b) => b.score - a.score)) {
    if (sources.has(file) || moved.has(from)) continue;
    sources.set(file, from);
    moved.add(from);
  }
  return changes.flatMap((change): FileChange[] => {
    const from = sources.get(change.file);
    if (from) return [{ status: "renamed", file: change.file, from }];
    return moved.has(change.file) ? [] : [change];
  });
}

function similarity(a: string, b: string): number {
  const { added, removed, kept } = lineDifference(a, b);
  return kept / (kept + Math.max(added, removed));
}

function textOrProblem(tree: Tree, file: string): string {
  const text = tree.read(file);
  if (typeof text === "string") return text;
  // A file whose content is there but cannot be compared is never taken for unchanged.
  return `\0${text.problem === "too-large" || text.problem === "denied" ? crypto.randomUUID() : text.problem}`;
}
