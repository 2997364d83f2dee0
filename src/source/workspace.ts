import { statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../contract/errors.ts";
import type { FileChange, Session, Side } from "../contract/session.ts";
import { CheckoutTree } from "./checkout-tree.ts";
import { changesBetween, changesInWorktree } from "./commit-changes.ts";
import { CommitTree } from "./commit-tree.ts";
import { type ContentCache, Documents } from "./documents.ts";
import { changesBetweenFolders, withRenames } from "./folder-changes.ts";
import { FolderTree } from "./folder-tree.ts";
import type { Git } from "./git.ts";
import { filesUnder, type Tree } from "./tree.ts";

export interface Sides {
  head: Documents;
  base: Documents | undefined;
}

export interface Workspace extends Sides {
  changes: FileChange[];
}

/** Opens its own readers, so two calls share nothing but the parses in `cache`. */
export function openSides(session: Session, git?: Git, cache: ContentCache = new Map()): Sides {
  const open = (side: Side): Tree => {
    if (side.kind === "worktree" && git) return new CheckoutTree(side.path, git);
    // `check` and `diff` follow local files as any linter does; `review` stays inside what it was given.
    if (side.kind !== "commit") return new FolderTree(side.path, session.command === "review");
    if (!git) throw new InputError(`commit ${side.sha} can only be read from a git repository`);
    return new CommitTree(git, side.sha);
  };
  return {
    head: new Documents(open(session.head), "head", cache),
    base: session.base ? new Documents(open(session.base), "base", cache) : undefined,
  };
}

export function openWorkspace(session: Session, git?: Git): Workspace {
  const sides = openSides(session, git);
  const changes = changesOf(session, sides, git);
  // Its files would pass for absent or deleted.
  const [denied] = [sides.head.tree, sides.base?.tree].flatMap((tree) =>
    tree instanceof FolderTree ? tree.denied : [],
  );
  if (denied) throw new InputError(`The folder ${denied} may not be read.`);
  return { ...sides, changes };
}

function changesOf({ head, base, options }: Session, sides: Sides, git?: Git): FileChange[] {
  if (head.kind !== "commit" && options.paths) {
    const isFolder = (path: string) => statSync(join(head.path, path), { throwIfNoEntry: false })?.isDirectory();
    const files = options.paths.flatMap((path) => (isFolder(path) ? filesUnder(sides.head.tree, path) : [path]));
    return [...new Set(files)].map((file) => ({ status: "added", file }));
  }
  if (!sides.base) return [];
  if (git && base?.kind === "commit") {
    if (head.kind === "commit") return changesBetween(git, base.sha, head.sha);
    // Git sees no rename in a file that was moved but not yet added.
    return withRenames(changesInWorktree(git, base.sha), sides.base.tree, sides.head.tree);
  }
  return changesBetweenFolders(sides.base.tree, sides.head.tree);
}
