import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Config } from "../contract/config.ts";
import { InputError, messageOf } from "../contract/errors.ts";
import type { ReviewOptions, Session, Side } from "../contract/session.ts";
import { CommitTree } from "../source/commit-tree.ts";
import { FolderTree, toPosix } from "../source/folder-tree.ts";
import { Git } from "../source/git.ts";
import { decode, type Tree } from "../source/tree.ts";
import { parseConfig, readConfig } from "./config.ts";

interface Request {
  cwd: string;
  configFile?: string | undefined;
  options: ReviewOptions;
}

/** The repository that `cwd` is in, at its root. */
export function repositoryAt(cwd: string): { git: Git; isBare: boolean } {
  const here = new Git(cwd);
  const top = here.ask(["rev-parse", "--show-toplevel"]);
  const root = top || here.ask(["rev-parse", "--absolute-git-dir"]);
  if (!root)
    throw new InputError(
      `${cwd} is not in a git repository. Use --before and --after for two folders, or \`countersign check\`.`,
    );
  return { git: new Git(root), isBare: !top };
}

/** A commit or the work tree, against its merge base with `base`. */
export async function localSession(
  request: Request & { base?: string | undefined; head?: string | undefined },
): Promise<{ session: Session; git: Git }> {
  const { git, isBare } = repositoryAt(request.cwd);
  const commitOf = (ref: string) => {
    const sha = git.commit(ref);
    if (!sha) throw new InputError(`\`${ref}\` is not a commit of this repository.`);
    return sha;
  };
  const [baseRef, headRef] = [request.base ?? defaultBranch(git), request.head ?? "HEAD"];
  const [baseTip, headSha] = [commitOf(baseRef), commitOf(headRef)];
  const mergeBase = git.ask(["merge-base", baseTip, headSha]);
  if (!mergeBase)
    throw new InputError(
      `\`${baseRef}\` and \`${headRef}\` have no common commit. In a shallow clone, run \`git fetch --unshallow\`.`,
    );
  const head: Side =
    request.head || isBare
      ? { kind: "commit", sha: headSha, ref: headRef }
      : { kind: "worktree", path: git.folder, files: {} };
  const config = await configOf(request, new CommitTree(git, baseTip));
  return {
    git,
    session: {
      schemaVersion: 1,
      command: "review",
      head,
      base: { kind: "commit", sha: mergeBase, ref: baseRef },
      options: request.options,
      config,
    },
  };
}

export function knownDefaultBranch(git: Git): string | undefined {
  const remote = git.ask(["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]);
  return [remote, "origin/main", "origin/master", "main", "master", "trunk"].find((ref) => ref && git.commit(ref));
}

function defaultBranch(git: Git): string {
  const branch = knownDefaultBranch(git);
  if (!branch) throw new InputError("The default branch is not known here. Name it with --base.");
  return branch;
}

export async function folderSession(request: Request & { before: string; after: string }): Promise<Session> {
  const [before, after] = [request.before, request.after].map((path) => existing(request.cwd, path, true)) as [
    string,
    string,
  ];
  const config = await configOf(request, new FolderTree(before, true));
  return {
    schemaVersion: 1,
    command: "review",
    head: folder(after),
    base: folder(before),
    options: request.options,
    config,
  };
}

/** Paths are named from the root of the repository that `cwd` is in, as in a review; elsewhere, from `cwd`. */
export async function checkSession(request: Request & { paths: readonly string[] }): Promise<Session> {
  const cwd = realpathSync.native(request.cwd);
  const root = enclosingRepository(cwd) ?? cwd;
  const paths = request.paths.map((path) => toPosix(relative(root, existing(cwd, path, false))));
  const config = await configOf(request, new FolderTree(root, false));
  return {
    schemaVersion: 1,
    command: "check",
    head: folder(root),
    base: null,
    options: { ...request.options, paths },
    config,
  };
}

const folder = (path: string): Side => ({ kind: "folder", path, files: {} });

function enclosingRepository(path: string): string | undefined {
  if (existsSync(join(path, ".git"))) return path;
  return dirname(path) === path ? undefined : enclosingRepository(dirname(path));
}

function existing(cwd: string, path: string, mustBeFolder: boolean): string {
  const full = resolve(cwd, path);
  if (!existsSync(full)) throw new InputError(`${path} does not exist.`);
  if (mustBeFolder && !statSync(full).isDirectory()) throw new InputError(`${path} is not a folder.`);
  return realpathSync.native(full);
}

export async function configOf({ cwd, configFile }: Pick<Request, "cwd" | "configFile">, base: Tree): Promise<Config> {
  return configFile === undefined ? readConfig(base) : readConfigFile(cwd, configFile);
}

export function readConfigFile(cwd: string, file: string): Promise<Config> {
  let text: string;
  try {
    text = decode(readFileSync(resolve(cwd, file)));
  } catch (error) {
    throw new InputError(`The config ${file} cannot be read: ${messageOf(error)}`);
  }
  return parseConfig(text, file);
}
