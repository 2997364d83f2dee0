import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { InputError, messageOf } from "../contract/errors.ts";
import { byText } from "../contract/order.ts";
import { leavesRoot } from "./paths.ts";
import { decode, type Entry, maxFileBytes, type Tree, type Unreadable } from "./tree.ts";

const skipped = new Set([".git", "node_modules"]);

/** The last three are for a name that no file can have: to the system, to the file system, to Node. */
const noSuchPath = new Set(["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG", "EINVAL", "EILSEQ", "ERR_INVALID_ARG_VALUE"]);

export const toPosix = (path: string) => path.split(sep).join("/");

export class FolderTree implements Tree {
  readonly root: string;
  /** Every file that was asked for. A file is read once, so one review sees one state of it. */
  readonly texts = new Map<string, string | Unreadable>();
  /** The folders that were listed as empty because they may not be read. */
  readonly denied: string[] = [];
  private readonly folders = new Map<string, Entry[]>();

  /** @param confined Whether paths and links that lead out of `root` are refused. */
  constructor(
    root: string,
    private readonly confined: boolean,
  ) {
    this.root = realpathSync.native(root);
  }

  list(folder: string): Entry[] {
    let entries = this.folders.get(folder);
    if (!entries) {
      const found = this.access(folder, (path) => readdirSync(path, { withFileTypes: true }));
      if (!Array.isArray(found) && found.problem === "denied") this.denied.push(resolve(this.root, folder));
      entries = (Array.isArray(found) ? found : [])
        .filter((entry) => !skipped.has(entry.name))
        .map(
          (entry): Entry => ({
            name: entry.name,
            kind: entry.isDirectory() ? "folder" : entry.isSymbolicLink() ? "link" : "file",
          }),
        )
        .sort((a, b) => byText(a.name, b.name));
      this.folders.set(folder, entries);
    }
    return entries;
  }

  read(file: string): string | Unreadable {
    const text = this.texts.get(file) ?? this.load(file);
    this.texts.set(file, text);
    return text;
  }

  prefetch(_files: readonly string[]): void {}

  prefetchFolders(): void {}

  protected load(file: string): string | Unreadable {
    return this.access(file, readText);
  }

  /** Why what is at this path, with its links followed, is no part of the tree. */
  protected refusal(_path: string): Unreadable | undefined {
    return undefined;
  }

  private access<T>(path: string, use: (real: string) => T): T | Unreadable {
    if (this.confined && leavesRoot(path)) return { problem: "outside" };
    try {
      const real = realpathSync.native(resolve(this.root, path));
      const fromRoot = relative(this.root, real);
      if (this.confined && (leavesRoot(toPosix(fromRoot)) || isAbsolute(fromRoot))) return { problem: "outside" };
      return this.refusal(toPosix(fromRoot)) ?? use(real);
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (noSuchPath.has(code)) return { problem: "missing" };
      if (code === "EACCES" || code === "EPERM") return { problem: "denied" };
      // A fault of the machine says nothing about the file, so no finding may rest on it.
      throw new InputError(`${resolve(this.root, path)} could not be read: ${messageOf(error)}`, { cause: error });
    }
  }
}

function readText(path: string): string | Unreadable {
  const stats = statSync(path);
  if (!stats.isFile()) return { problem: "missing" };
  return stats.size > maxFileBytes ? { problem: "too-large" } : decode(readFileSync(path));
}
