import { existsSync } from "node:fs";
import { relative } from "node:path";
import type { FileChange, Session, Side } from "../contract/session.ts";
import { CheckoutTree } from "../source/checkout-tree.ts";
import { FolderTree, toPosix } from "../source/folder-tree.ts";
import type { Git } from "../source/git.ts";
import { isUnder } from "../source/paths.ts";
import { mergeBaseOf } from "../source/repository.ts";
import { openWorkspace } from "../source/workspace.ts";
import { digestOfFile } from "./saved.ts";

/** How what a saved session pinned differs from what is here now, if it does. `savedIn` itself does not count. */
export function driftOf(session: Session, git: Git | undefined, savedIn: string): string | undefined {
  const { head, base } = session;
  const ownFiles = head.kind === "commit" ? undefined : toPosix(relative(head.path, savedIn));
  const isOwn = (file: string) =>
    ownFiles !== undefined && isUnder(file, ownFiles) && /(^|\/)(session|draft|review)\.json$/.test(file);
  const drift =
    sideDrift(head, git, isOwn) ?? (base ? sideDrift(base, git, () => false) : undefined) ?? refDrift(session, git);
  if (drift || !session.changes) return drift;

  const names = (changes: readonly FileChange[]) =>
    new Set(changes.filter(({ file }) => !isOwn(file)).map(({ status, file }) => `${file} (${status})`));
  const [then, now] = [names(session.changes), names(openWorkspace(session, git).changes)];
  const difference = [...now, ...then].find((name) => then.has(name) !== now.has(name));
  return difference && `The change is no longer the one that was reviewed: ${difference}.`;
}

function sideDrift(side: Side, git: Git | undefined, isOwn: (file: string) => boolean): string | undefined {
  if (side.kind === "commit")
    return git?.commit(side.sha) ? undefined : `session-sha-unreachable: commit ${side.sha} is not in this repository.`;
  if (!existsSync(side.path)) return `${side.path} is gone.`;
  const tree = side.kind === "worktree" && git ? new CheckoutTree(side.path, git) : new FolderTree(side.path, false);
  const changed = Object.keys(side.files).find((file) => !isOwn(file) && digestOfFile(tree, file) !== side.files[file]);
  return changed && `${changed} in ${side.path} has changed since the review.`;
}

/** A name that this repository does not know says nothing: the commits themselves are here. */
function refDrift({ head, base }: Session, git: Git | undefined): string | undefined {
  const now = git?.commit(head.kind === "commit" ? (head.ref ?? head.sha) : "HEAD");
  if (head.kind === "commit" && now && now !== head.sha)
    return `session-sha-moved: ${head.ref} moved from ${head.sha} to ${now}.`;
  if (base?.kind !== "commit" || !base.ref || !now) return undefined;
  const tip = git?.commit(base.ref);
  const mergeBase = tip && git && mergeBaseOf(git, tip, head.kind === "commit" ? now : undefined);
  return tip && mergeBase !== base.sha
    ? `session-sha-moved: the merge base with ${base.ref} is no longer ${base.sha}.`
    : undefined;
}
