import { existsSync } from "node:fs";
import { join } from "node:path";
import { byText } from "../contract/order.ts";
import { CommitTree } from "./commit-tree.ts";
import { FolderTree } from "./folder-tree.ts";
import type { Git } from "./git.ts";
import { foldersAbove, joinPath } from "./paths.ts";
import { ignoredBy } from "./repository.ts";
import type { Entry, Unreadable } from "./tree.ts";

/**
 * A work tree as it would be committed, so that a review of it and of that commit agree: without ignored files and
 * the insides of submodules, and with the files that a sparse checkout leaves off the disk.
 */
export class CheckoutTree extends FolderTree {
  private readonly committed: CommitTree;
  private readonly ignored: Set<string>;
  /** Those files, and the folders above them. */
  private readonly offDisk = new Set<string>();

  constructor(root: string, git: Git) {
    super(root, true);
    this.committed = new CommitTree(git, "HEAD");
    this.ignored = ignoredBy(git);
    if (git.ask(["config", "--type=bool", "core.sparseCheckout"]) !== "true") return;
    for (const row of git.text(["ls-files", "-z", "-t"]).split("\0")) {
      if (row.startsWith("S "))
        for (const path of [row.slice(2), ...foldersAbove(row.slice(2))]) this.offDisk.add(path);
    }
  }

  override list(folder: string): Entry[] {
    const pathOf = ({ name }: Entry) => joinPath(folder, name);
    const onDisk = super.list(folder).filter((entry) => !this.isIgnored(pathOf(entry)));
    if (!this.offDisk.has(folder)) return onDisk;
    const names = new Set(onDisk.map(({ name }) => name));
    const rest = this.committed.list(folder).filter((it) => !names.has(it.name) && this.offDisk.has(pathOf(it)));
    return [...onDisk, ...rest].sort((a, b) => byText(a.name, b.name));
  }

  override prefetch(files: readonly string[]): void {
    this.committed.prefetch(files.filter((file) => this.offDisk.has(file)));
  }

  protected override load(file: string): string | Unreadable {
    const text = super.load(file);
    if (typeof text === "string" || text.problem !== "missing") return text;
    // Only the commit knows of a submodule that was never checked out.
    const committed = this.committed.read(file);
    return this.offDisk.has(file) || (typeof committed !== "string" && committed.problem === "submodule")
      ? committed
      : text;
  }

  protected override refusal(path: string): Unreadable | undefined {
    const folders = [path, ...foldersAbove(path)].filter(Boolean);
    if (folders.some((folder) => this.isIgnored(folder))) return { problem: "ignored" };
    return folders.some((folder) => existsSync(join(this.root, folder, ".git"))) ? { problem: "submodule" } : undefined;
  }

  private isIgnored(path: string): boolean {
    return this.ignored.has(path) || this.ignored.has(`${path}/`);
  }
}
