import type { Tree } from "./tree.ts";

/** `tree`, with other texts for some of its files. Nothing is written anywhere. */
export const patchedTree = (tree: Tree, texts: ReadonlyMap<string, string>): Tree => ({
  list: (folder) => tree.list(folder),
  read: (file) => texts.get(file) ?? tree.read(file),
  prefetch: (files) => tree.prefetch(files),
  prefetchFolders: (folders) => tree.prefetchFolders(folders),
});
