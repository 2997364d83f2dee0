import type { GitStore } from "./store.ts";

export type Side = "LEFT" | "RIGHT";

interface Span {
  start: number;
  count: number;
}

export interface ChangedFile {
  path: string;
  from?: string;
  status: "added" | "removed" | "modified" | "renamed";
  blob: string;
  /** Absent for a binary file and for a pure rename. */
  patch?: string;
  hunks: Record<Side, Span>[];
}

const STATUSES = { A: "added", D: "removed", R: "renamed" } as const;

function hunksIn(patch: string): Record<Side, Span>[] {
  return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].map((match) => ({
    LEFT: { start: Number(match[1]), count: Number(match[2] ?? 1) },
    RIGHT: { start: Number(match[3]), count: Number(match[4] ?? 1) },
  }));
}

const known = new Map<string, ChangedFile[]>();

/** `base` and `head` are object ids, so an answer holds for good. */
export function changedFiles(store: GitStore, base: string, head: string, context = 3): ChangedFile[] {
  const key = [base, head, context].join();
  const files = known.get(key) ?? readDiff(store, base, head, context);
  known.set(key, files);
  return files;
}

function readDiff(store: GitStore, base: string, head: string, context: number): ChangedFile[] {
  const fields = store.text("diff-tree", "-r", "-M", "-z", base, head).split("\0");
  const patches = store
    .text("diff-tree", "-r", "-M", `-U${context}`, base, head)
    .split(/^diff --git /m)
    .slice(1);
  return patches.map((text) => {
    const [, , before = "", after = "", letter = ""] = (fields.shift() ?? "").split(" ");
    const status = STATUSES[letter[0] as keyof typeof STATUSES] ?? "modified";
    const from = status === "renamed" ? fields.shift() : undefined;
    const start = text.search(/^@@ /m);
    const patch = start < 0 ? undefined : text.slice(start).replace(/\n$/, "");
    const blob = status === "removed" ? before : after;
    return { path: fields.shift() ?? "", from, status, blob, patch, hunks: hunksIn(patch ?? "") };
  });
}

export function inOneHunk(file: ChangedFile | undefined, side: Side, first: number, last: number): boolean {
  return (file?.hunks ?? []).some(({ [side]: { start, count } }) => start <= first && last < start + count);
}

/** How far the lines have moved between two commits, or undefined if they were edited, split, deleted or renamed. */
export function shiftOf(store: GitStore, from: string, to: string, path: string, first: number, last: number) {
  const file = changedFiles(store, from, to, 0).find((changed) => (changed.from ?? changed.path) === path);
  if (file && file.status !== "modified") return undefined;
  let shift = 0;
  for (const { LEFT: old, RIGHT: now } of file?.hunks ?? []) {
    // With no context, a pure insertion names the line before it.
    const start = old.count === 0 ? old.start + 1 : old.start;
    if (start + old.count <= first) shift += now.count - old.count;
    else if (start <= last) return undefined;
  }
  return shift;
}
