export interface Entry {
  name: string;
  kind: "file" | "folder" | "link";
}

/** Why a file's text cannot be had. */
export interface Unreadable {
  problem: "missing" | "outside" | "too-large" | "denied" | "ignored" | "submodule";
}

/** A commit or a folder, as files. Paths use `/` and start at the root, which is "". */
export interface Tree {
  /** Empty for a folder that does not exist. */
  list(folder: string): readonly Entry[];
  read(file: string): string | Unreadable;
  /** Says what is about to be read, so that a commit can fetch it in one batch. */
  prefetch(files: readonly string[]): void;
  prefetchFolders(folders: readonly string[]): void;
}

export const maxFileBytes = 64 * 1024 * 1024;

export const problemText: Record<Unreadable["problem"], string> = {
  missing: "does not exist",
  outside: "lies outside the repository or folder under review",
  "too-large": `is larger than ${maxFileBytes / 1024 / 1024} MiB`,
  denied: "may not be read",
  ignored: "is ignored by git, so no commit will have it",
  submodule: "lies in a submodule",
};

const decoder = new TextDecoder();

/** UTF-8, without a byte order mark. */
export const decode = (bytes: Uint8Array) => decoder.decode(bytes);

export function filesUnder(tree: Tree, folder: string): string[] {
  return tree.list(folder).flatMap(({ name, kind }) => {
    const path = folder ? `${folder}/${name}` : name;
    return kind === "folder" ? filesUnder(tree, path) : [path];
  });
}
