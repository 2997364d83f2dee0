import type { FileChange } from "../contract/session.ts";
import { submoduleMode } from "./commit-tree.ts";
import type { Git } from "./git.ts";

interface RawChange extends FileChange {
  objectId: string;
}

const statuses: Record<string, FileChange["status"]> = { A: "added", D: "deleted", R: "renamed" };

export function changesBetween(git: Git, base: string, head: string): FileChange[] {
  const diff = (renames: string) => parseRawDiff(git.text(["diff-tree", "-r", "-z", "--raw", renames, base, head]));
  let changes = diff("--no-renames");
  // Finding renames reads blobs, so do it only when there can be one.
  if (changes.some(({ status }) => status === "added") && changes.some(({ status }) => status === "deleted")) {
    git.download?.(changes.filter(({ status }) => status !== "modified").map(({ objectId }) => objectId));
    changes = diff("--find-renames");
  }
  return changes.map(({ objectId, ...change }) => change);
}

/** Tracked changes since `base`, staged or not, and files that are neither tracked nor ignored. */
export function changesInWorktree(git: Git, base: string): FileChange[] {
  const tracked = parseRawDiff(git.text(["diff", "-z", "--raw", "--no-ext-diff", "--find-renames", base, "--"]));
  const others = git.text(["ls-files", "-z", "--others", "--exclude-standard"]).split("\0");
  // A name that ends in a slash is another repository.
  const untracked = new Set(others.filter((file) => file && !file.endsWith("/")));
  return [
    // After `git rm --cached`, a file is both deleted and untracked.
    ...tracked.map(
      ({ objectId, ...change }): FileChange =>
        untracked.delete(change.file) ? { ...change, status: "modified" } : change,
    ),
    ...Array.from(untracked, (file): FileChange => ({ status: "added", file })),
  ];
}

function parseRawDiff(output: string): RawChange[] {
  const fields = output.split("\0");
  const changes: RawChange[] = [];
  for (let index = 0; index + 1 < fields.length; ) {
    const [oldMode, newMode, oldId = "", newId = "", letter = ""] = (fields[index++] ?? "").slice(1).split(" ");
    const status = statuses[letter.charAt(0)] ?? "modified";
    const from = status === "renamed" ? fields[index++] : undefined;
    const file = fields[index++] ?? "";
    if (oldMode === submoduleMode || newMode === submoduleMode) continue;
    changes.push({ status, file, ...(from && { from }), objectId: status === "deleted" ? oldId : newId });
  }
  return changes;
}
