import { once } from "../contract/maps.ts";
import type { Git } from "./git.ts";
import { folderOf, foldersAbove, joinPath, leavesRoot, nameOf } from "./paths.ts";
import { decode, type Entry, maxFileBytes, type Tree, type Unreadable } from "./tree.ts";

interface GitEntry extends Entry {
  id: string;
  mode: string;
}

export const submoduleMode = "160000";
const kinds: Record<string, Entry["kind"]> = { "040000": "folder", "120000": "link", [submoduleMode]: "folder" };
const maxLinks = 8;
// Keeps a command line below Windows' 32,767 characters.
const foldersPerCall = 100;

const announcedIn = once((_: Git) => new Set<string>());

/** Gets what any tree of the repository has announced, so that both sides of a change take one round trip. */
export function downloadAnnounced(git: Git): void {
  git.download?.([...announcedIn(git)]);
  announcedIn(git).clear();
}

/** Lists a folder only when asked: a spec repository holds hundreds of thousands of files. */
export class CommitTree implements Tree {
  private readonly folders = new Map<string, Map<string, GitEntry>>();
  private readonly blobs = new Map<string, string | Unreadable>();
  private readonly announced = new Set<string>();

  constructor(
    private readonly git: Git,
    readonly sha: string,
  ) {}

  list(folder: string): Entry[] {
    this.prefetchFolders([folder]);
    return [...(this.folders.get(folder)?.values() ?? [])];
  }

  read(file: string, links = 0): string | Unreadable {
    if (leavesRoot(file)) return { problem: "outside" };
    this.prefetch([file]);
    const entry = this.entry(file);
    if (entry?.kind === "file") return this.blob(entry);
    const nearest = this.nearestTo(file);
    if (this.entry(nearest)?.mode === submoduleMode) return { problem: "submodule" };
    const target = links < maxLinks ? this.throughLink(file, nearest) : undefined;
    return target === undefined ? { problem: "missing" } : this.read(target, links + 1);
  }

  prefetch(files: readonly string[]): void {
    this.prefetchFolders(files.map(folderOf));
    for (const file of files) {
      const entry = this.entry(file);
      if (!entry || entry.kind === "folder" || this.blobs.has(entry.id) || this.announced.has(entry.id)) continue;
      for (const ids of [this.announced, announcedIn(this.git)]) ids.add(entry.id);
    }
  }

  private blob({ id }: GitEntry): string | Unreadable {
    if (!this.blobs.has(id)) this.readAnnounced();
    return this.blobs.get(id) ?? { problem: "missing" };
  }

  private readAnnounced(): void {
    downloadAnnounced(this.git);
    const ids = [...this.announced];
    this.announced.clear();
    const output = this.git.bytes(["cat-file", "--batch", "--buffer"], { input: `${ids.join("\n")}\n` });
    let offset = 0;
    for (const id of ids) {
      const start = output.indexOf(10, offset) + 1;
      const size = Number(output.toString("latin1", offset, start).split(" ")[2]);
      if (Number.isNaN(size)) throw new Error(`git does not have object ${id} of commit ${this.sha}`);
      this.blobs.set(id, size > maxFileBytes ? { problem: "too-large" } : decode(output.subarray(start, start + size)));
      offset = start + size + 1;
    }
  }

  private entry(path: string): GitEntry | undefined {
    return this.folders.get(folderOf(path))?.get(nameOf(path));
  }

  /** `file`, or the nearest path above it that exists. */
  private nearestTo(file: string): string {
    return [file, ...foldersAbove(file)].find((path) => this.entry(path)) ?? "";
  }

  /** Rewrites `file` through `path`, which is it or lies above it, if that is a symbolic link. */
  private throughLink(file: string, path: string): string | undefined {
    const link = this.entry(path);
    if (link?.kind !== "link") return undefined;
    this.prefetch([path]);
    const target = this.blob(link);
    if (typeof target !== "string") return undefined;
    return target.startsWith("/") ? target : joinPath(folderOf(path), target, file.slice(path.length + 1));
  }

  /** Also lists the folders above, which git reads anyway, and where readmes and suppressions are looked for. */
  prefetchFolders(folders: readonly string[]): void {
    const isDue = (folder: string) => !this.folders.has(folder) && !leavesRoot(folder);
    const withAbove = new Set(folders.filter(isDue).flatMap((folder) => [folder, ...foldersAbove(folder)]));
    const wanted = [...withAbove].filter((folder) => isDue(folder) && !folder.includes("\0"));
    for (const folder of wanted) this.folders.set(folder, new Map());
    while (wanted.length > 0) {
      const paths = wanted.splice(0, foldersPerCall).map((folder) => (folder ? `${folder}/` : "."));
      // -t: also show a folder that git enters for the sake of another path.
      for (const row of this.git.text(["ls-tree", "-z", "-t", "--full-tree", this.sha, "--", ...paths]).split("\0")) {
        const tab = row.indexOf("\t");
        const [mode = "", , id] = row.slice(0, tab).split(" ");
        const path = row.slice(tab + 1);
        if (id)
          this.folders
            .get(folderOf(path))
            ?.set(nameOf(path), { name: nameOf(path), kind: kinds[mode] ?? "file", id, mode });
      }
    }
  }
}
