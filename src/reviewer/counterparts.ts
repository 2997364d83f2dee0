import { byVersion, type VersionFolder, versionFolderOf, versionsOf } from "../api/version.ts";
import type { FileChange } from "../contract/session.ts";
import type { Documents } from "../source/documents.ts";
import { folderOf, joinPath, nameOf } from "../source/paths.ts";
import { readmeAbove, readmeBlocks } from "../source/readme.ts";
import { originsAmong } from "./rewritten.ts";

/** Finds what a head file is judged against at the base. */
export class Counterparts {
  private readonly changes: Map<string, FileChange>;
  private readonly earlier = new Map<string, VersionFolder[]>();
  private readonly rewrittenFrom: (file: string) => string | undefined;

  constructor(
    private readonly head: Documents,
    readonly base: Documents,
    changes: readonly FileChange[],
  ) {
    this.changes = new Map(changes.map((change) => [change.file, change]));
    const deleted = changes.filter(({ status }) => status === "deleted").map(({ file }) => file);
    this.rewrittenFrom = originsAmong(deleted, base, head);
  }

  /** The same file, under whatever name it had; else its namesake in the nearest earlier version that has one. */
  of(file: string): string | undefined {
    return this.sameFile(file) ?? this.namesakes(file)[0];
  }

  sameFile(file: string): string | undefined {
    const change = this.changes.get(file);
    return change?.status === "added" ? this.rewrittenFrom(file) : (change?.from ?? file);
  }

  /** Newest first. */
  namesakes(file: string): string[] {
    const version = versionFolderOf(file);
    if (!version) return [];
    const paths = this.versionsBefore(version).map(({ folder }) =>
      joinPath(folder, file.slice(version.folder.length + 1)),
    );
    this.base.tree.prefetchFolders(paths.map(folderOf));
    return paths.filter((path) => this.base.tree.list(folderOf(path)).some(({ name }) => name === nameOf(path)));
  }

  /** Newest first: those that the readme's tags name, else all that the folders' names put earlier. */
  versionsBefore(version: VersionFolder): VersionFolder[] {
    let versions = this.earlier.get(version.folder);
    if (!versions) {
      const folders = versionsOf(this.base.tree, version.service).filter((other) => byVersion(other, version) < 0);
      const readme = folders.length > 1 ? readmeAbove(this.head, version.folder) : undefined;
      const tagged = new Set(
        (readme ? readmeBlocks(readme) : []).flatMap(({ inputFiles }) =>
          inputFiles.map((file) => versionFolderOf(file)?.folder),
        ),
      );
      const named = folders.filter(({ folder }) => tagged.has(folder));
      versions = (named.length > 0 ? named : folders).reverse();
      this.earlier.set(version.folder, versions);
    }
    return versions;
  }
}
