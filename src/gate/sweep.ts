import { lstatSync, readdirSync } from "node:fs";
import { foldersAbove } from "../source/paths.ts";
import { removeAll } from "../source/scratch.ts";

/** What git wrote. Names are in Latin-1, which keeps their bytes. */
export interface Checkout {
  files: readonly string[];
  /** When it ended, by the file system's clock. */
  at: number;
  folderMode: number;
}

/**
 * Removes all in `root` that is not as the checkout left it. It goes by the inode's change time, which no program can
 * set back. `git clean` would spare pipes, sockets, a nested `.git` and whatever is in a submodule's folder.
 */
export function sweep(root: string, { files, at, folderMode }: Checkout): void {
  const prefix = Buffer.from(root).toString("latin1");
  const written = new Set(files);
  const folders = new Set(files.flatMap(foldersAbove));
  const visit = (name: string) => {
    const path = Buffer.from(name ? `${prefix}/${name}` : prefix, "latin1");
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return;
    if (stats.isDirectory() && folders.has(name) && stats.mode === folderMode) {
      for (const entry of readdirSync(path, "latin1")) visit(name ? `${name}/${entry}` : entry);
    } else if (stats.isDirectory() || !written.has(name) || stats.ctimeMs >= at) removeAll(path);
  };
  visit("");
}
