import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Config } from "../contract/config.ts";
import { InputError, messageOf } from "../contract/errors.ts";
import type { ReviewOptions, Session, Side } from "../contract/session.ts";
import { CommitTree } from "../source/commit-tree.ts";
import { FolderTree, toPosix } from "../source/folder-tree.ts";
import type { Git } from "../source/git.ts";
import { commitNamed, defaultBranch, mergeBaseOf, repositoryAt } from "../source/repository.ts";
import { decode, type Tree } from "../source/tree.ts";
import { parseConfig, readConfig } from "./config.ts";

interface Request {
  cwd: string;
  configFile?: string | undefined;
  options: ReviewOptions;
}

/** A commit or the work tree, against its merge base with `base`. */
export async function localSession(
  request: Request & { base?: string | undefined; head?: string | undefined },
): Promise<{ session: Session; git: Git }> {
  const { git, isBare } = repositoryAt(request.cwd);
  const [baseRef, headRef] = [request.base ?? defaultBranch(git), request.head ?? "HEAD"];
  const [baseTip, headSha] = [commitNamed(git, baseRef), commitNamed(git, headRef)];
  const isCommit = request.head !== undefined || isBare;
  const mergeBase = mergeBaseOf(git, baseTip, isCommit ? headSha : undefined);
  if (!mergeBase)
    throw new InputError(
      `\`${baseRef}\` and \`${headRef}\` have no common commit. In a shallow clone, run \`git fetch --unshallow\`.`,
    );
  const head: Side = isCommit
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
  const stats = statSync(full);
  if (mustBeFolder && !stats.isDirectory()) throw new InputError(`${path} is not a folder.`);
  if (!stats.isDirectory() && !stats.isFile())
    throw new InputError(`${path} is a pipe or a device. Save it to a file.`);
  return realpathSync.native(full);
}

async function configOf({ cwd, configFile }: Pick<Request, "cwd" | "configFile">, base: Tree): Promise<Config> {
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
