import { Spec } from "../api/spec.ts";
import { byVersion, type VersionFolder, versionFolderOf, versionsOf } from "../api/version.ts";
import type { FileChange } from "../contract/session.ts";
import { type Documents, isDataFile } from "../source/documents.ts";
import { folderOf, joinPath, nameOf } from "../source/paths.ts";
import { readmeAbove, readmeBlocks } from "../source/readme.ts";

/** Finds what a head file is judged against at the base. */
export class Counterparts {
  private readonly changes: Map<string, FileChange>;
  private readonly earlier = new Map<string, VersionFolder[]>();
  private readonly deleted: string[];

  constructor(
    private readonly head: Documents,
    readonly base: Documents,
    changes: readonly FileChange[],
  ) {
    this.changes = new Map(changes.map((change) => [change.file, change]));
    this.deleted = changes
      .filter(({ status, file }) => status === "deleted" && isDataFile(file))
      .map(({ file }) => file);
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

  /** A spec converted between JSON and YAML, or moved and reformatted, is too unlike itself for git to call it renamed. */
  private rewrittenFrom(file: string): string | undefined {
    if (this.deleted.length === 0 || !isDataFile(file)) return undefined;
    const stem = (path: string) => path.replace(/\.\w+$/, "");
    const identity = (documents: Documents, path: string) => {
      const document = documents.get(path);
      const spec = document && Spec.of(document);
      return (
        spec && `${spec.root.at("info", "title").text} ${versionFolderOf(path)?.name} ${spec.isArm && nameOf(path)}`
      );
    };
    const routes = (documents: Documents, path: string) => {
      const document = documents.get(path);
      const keys = (document && Spec.of(document))?.paths.map(({ key }) => key) ?? [];
      return keys.length > 1 ? `${versionFolderOf(path)?.name} ${keys.sort()}` : undefined;
    };
    const alikeBy = (mark: typeof identity) => {
      const own = mark(this.head, file);
      return own === undefined ? undefined : this.deleted.find((old) => mark(this.base, old) === own);
    };
    return this.deleted.find((old) => stem(old) === stem(file)) ?? alikeBy(identity) ?? alikeBy(routes);
  }
}
