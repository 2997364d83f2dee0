import {
  copyFileSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { configByEnvironment, Git } from "../source/git.ts";
import { removeAll, scratchFolder } from "../source/scratch.ts";
import { sweep } from "./sweep.ts";

const hour = 3_600_000;
const settings = {
  "core.hooksPath": "/dev/null",
  "core.fsmonitor": "false",
  // Only its inode shows that a file has moved with its folder.
  "core.checkStat": "default",
  "checkout.workers": "0",
};

/**
 * A scratch repository that borrows the objects of `source` and writes nothing there. Each version of the code is a
 * git tree, named by its id or by a commit's; `checkOut` puts one of them in `root`.
 */
export class WorkTree {
  private readonly scratch = scratchFolder();
  private readonly home = realpathSync(this.scratch.path);
  readonly root = join(this.home, "tree");
  /** The tests' temporary folder, so that what they leave goes with the rest. */
  readonly temp = join(this.home, "tmp");
  readonly remove = this.scratch.remove;
  private readonly gitDir = join(this.home, "git");
  private readonly env: Record<string, string>;
  private readonly index = join(this.gitDir, "index");
  /** By the file system's clock. */
  private checkedOutAt: number | undefined;

  /** @param commit What git, run by a test, sees as HEAD. */
  constructor(
    private readonly source: Git,
    commit: string,
  ) {
    const [common = "", format] = source.text(["rev-parse", "--git-common-dir", "--show-object-format"]).split("\n");
    const sourceDir = resolve(source.folder, common);
    const { gitDir } = this;
    this.env = {
      ...configByEnvironment({ ...settings, ...promisorsOf(source) }),
      GIT_DIR: gitDir,
      GIT_COMMON_DIR: gitDir,
      GIT_WORK_TREE: this.root,
      GIT_INDEX_FILE: this.index,
      GIT_OBJECT_DIRECTORY: join(gitDir, "objects"),
      GIT_LFS_SKIP_SMUDGE: "1",
    };
    this.makeFolders();
    this.git(["init", "--quiet", "--template=", `--object-format=${format}`]);
    writeFileSync(join(gitDir, "objects/info/alternates"), `${join(sourceDir, "objects")}\n`);
    writeFileSync(join(gitDir, "HEAD"), `${commit}\n`);
    if (existsSync(join(sourceDir, "shallow"))) copyFileSync(join(sourceDir, "shallow"), join(gitDir, "shallow"));
  }

  /** `tree` without the files `removed`, and with `present` as they are in `folder` now. */
  withFilesFrom(tree: string, folder: string, removed: readonly string[], present: readonly string[]): string {
    // What a sparse checkout leaves off the disk is as it was committed.
    const isOnDisk = (file: string) => lstatSync(join(folder, file), { throwIfNoEntry: false }) !== undefined;
    const offDisk = present.filter((file) => !isOnDisk(file));
    const edited = this.edit(tree, (index) => {
      const env = { ...this.env, ...index, GIT_WORK_TREE: folder };
      const update = (paths: readonly string[], ...flags: string[]) =>
        new Git(folder).text(["update-index", ...flags, "-z", "--stdin"], { input: nulEnded(paths), env });
      update(removed, "--force-remove");
      update(present.filter(isOnDisk), "--add", "--replace");
    });
    return offDisk.length > 0 ? this.withPathsOf(edited, "HEAD", offDisk) : edited;
  }

  /** `tree`, with `paths` as they are in `other`: those that it lacks are removed. */
  withPathsOf(tree: string, other: string, paths: readonly string[]): string {
    const wanted = new Set(paths);
    const differences = this.git(["diff-tree", "-r", "-z", "--no-renames", tree, other]);
    const entries = [...differences.matchAll(/:\d+ (\d+) \w+ (\w+) \w\0([^\0]+)\0/g)]
      .filter(([, , , path = ""]) => wanted.has(path))
      .map(([, mode, id, path]) => `${mode} ${id}\t${path}`);
    return this.edit(tree, (env) => this.git(["update-index", "-z", "--index-info"], nulEnded(entries), env));
  }

  /** `tree` after a unified diff. Throws an InputError if the diff does not apply. */
  withPatch(tree: string, patch: string): string {
    this.download(tree);
    return this.edit(tree, (env) => this.git(["apply", "--cached", "-"], patch, env));
  }

  /** A file's exact bytes, which must have been downloaded. */
  bytesOf(tree: string, file: string): Buffer | undefined {
    const [, id] = /^\d+ blob (\w+)\t/.exec(this.git(["ls-tree", "-z", tree, "--", file])) ?? [];
    return id ? new Git(this.root).bytes(["cat-file", "blob", id], { env: this.env }) : undefined;
  }

  filesOf(tree: string): string[] {
    return this.git(["ls-tree", "-r", "-z", "--name-only", tree]).split("\0").filter(Boolean);
  }

  /** Nothing of the tree before survives: a stale build or cache would be tested in place of the code. */
  checkOut(tree: string): void {
    this.download(tree);
    if (this.checkedOutAt !== undefined) this.undoTests(this.checkedOutAt);
    this.git(["read-tree", "--reset", "-u", tree]);
    this.checkedOutAt = statSync(this.index).ctimeMs;
    // The tests get a copy of the repository, so that nothing they do with git reaches the one that we run.
    cpSync(this.gitDir, join(this.root, ".git"), { recursive: true });
  }

  /** An empty folder outside the tree. */
  newFolder(): string {
    return mkdtempSync(join(this.home, "run-"));
  }

  /**
   * Git's times are whole seconds, so it reads again every file that is as young as the index: all of a checkout.
   * Once what the tests touched is gone, an index dated ahead makes git trust the rest.
   */
  private undoTests(checkedOutAt: number): void {
    const listed = new Git(this.home).bytes(["ls-files", "-z"], { env: this.env });
    const files = listed.toString("latin1").split("\0").filter(Boolean);
    sweep(this.root, { files, at: checkedOutAt, folderMode: statSync(this.gitDir).mode });
    removeAll(this.temp);
    this.makeFolders();
    utimesSync(this.index, new Date(), new Date(Date.now() + hour));
  }

  private makeFolders(): void {
    for (const folder of [this.root, this.temp]) mkdirSync(folder, { recursive: true });
  }

  private download(tree: string): void {
    if (!this.source.download) return;
    const objects = this.git(["rev-list", "--objects", "--missing=print", `${tree}^{tree}`]);
    this.source.download(objects.match(/(?<=^\?)\w+/gm) ?? []);
  }

  private edit(tree: string, change: (env: Record<string, string>) => void): string {
    const env = { GIT_INDEX_FILE: join(this.home, "index") };
    this.git(["read-tree", tree], undefined, env);
    change(env);
    return this.git(["write-tree", "--missing-ok"], undefined, env).trim();
  }

  private git(args: readonly string[], input?: string, env?: Record<string, string>): string {
    return new Git(this.root).text(args, { input, env: { ...this.env, ...env } });
  }
}

const nulEnded = (items: readonly string[]) => items.map((item) => `${item}\0`).join("");

/** Lets the scratch repository fetch, for itself, what a user's partial clone lacks. */
function promisorsOf(source: Git): Record<string, string> {
  const remotes = source
    .ask(["config", "--get-regexp", "^remote\\..*\\.promisor$"])
    ?.match(/^.*(?=\.promisor true$)/gm);
  return Object.fromEntries(
    (remotes ?? []).flatMap((remote) => [
      [`${remote}.promisor`, "true"],
      [`${remote}.url`, source.ask(["config", `${remote}.url`]) ?? ""],
    ]),
  );
}
