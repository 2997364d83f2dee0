import { resolve } from "node:path";
import { InputError, messageOf } from "../contract/errors.ts";
import { Git, locationVariables } from "./git.ts";

/** The repository that `cwd` is in, at its root. */
export function repositoryAt(cwd: string): { git: Git; isBare: boolean } {
  const location = inheritedLocation(cwd);
  const here = new Git(cwd, undefined, location);
  const top = here.ask(["rev-parse", "--show-toplevel"]);
  return { git: new Git(top || gitDirOf(here), undefined, location), isBare: !top };
}

function gitDirOf(here: Git): string {
  try {
    return here.text(["rev-parse", "--absolute-git-dir"], { env: { LC_ALL: "C" } }).trim();
  } catch (error) {
    // Anything else, such as a repository of another owner, git explains best.
    if (!messageOf(error).includes("not a git repository (or any")) throw error;
    throw new InputError(
      `${here.folder} is not in a git repository. Without one, use \`countersign check\`, or \`review --before DIR --after DIR\`.`,
    );
  }
}

/** What the environment says of where the repository is, in a form that holds from any folder. */
function inheritedLocation(cwd: string): Record<string, string> {
  const { GIT_DIR, GIT_WORK_TREE, ...rest } = Object.fromEntries(
    locationVariables.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
  );
  if (GIT_DIR && !GIT_WORK_TREE) {
    // A hook gets GIT_DIR alone, which makes any folder that the hook enters pass for the root of the work tree.
    const [named, found] = [{ GIT_DIR }, undefined].map((location) =>
      new Git(cwd, undefined, location).ask(["rev-parse", "--absolute-git-dir"]),
    );
    if (found && (named ?? found) === found) return rest;
  }
  return {
    ...rest,
    ...(GIT_DIR && { GIT_DIR: resolve(cwd, GIT_DIR) }),
    ...(GIT_WORK_TREE && { GIT_WORK_TREE: resolve(cwd, GIT_WORK_TREE) }),
  };
}

export function knownDefaultBranch(git: Git): string | undefined {
  const ofRemote = (remote: string) => git.ask(["symbolic-ref", "--quiet", "--short", `refs/remotes/${remote}/HEAD`]);
  const first = (refs: (string | undefined)[]) => refs.find((ref) => ref && git.commit(ref));
  return (
    first([ofRemote("origin"), "origin/main", "origin/master", "main", "master", "trunk"]) ??
    first((git.ask(["remote"]) ?? "").split("\n").map(ofRemote))
  );
}

export function defaultBranch(git: Git): string {
  const branch = knownDefaultBranch(git);
  if (branch) return branch;
  throw new InputError(`The default branch is not known here. Name it with --base.${adviceOnMissingBranch(git)}`);
}

export function commitNamed(git: Git, ref: string): string {
  const sha = git.commit(ref);
  if (sha) return sha;
  const advice = ref.includes("..")
    ? " Give a range as --base and --head."
    : git.commit(`origin/${ref}`)
      ? ` Did you mean \`origin/${ref}\`?`
      : adviceOnMissingBranch(git);
  throw new InputError(`\`${ref}\` is not a commit of this repository.${advice}`);
}

function adviceOnMissingBranch(git: Git): string {
  if (git.ask(["rev-list", "--max-count=1", "--all"]) === "")
    return " The repository has no commit yet; `countersign check .` needs none.";
  return git.ask(["rev-parse", "--is-shallow-repository"]) === "true"
    ? " This clone is shallow: `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'` gets every branch."
    : "";
}

/** Without `head`, that of the work tree, which during a merge descends from what is being merged too. */
export function mergeBaseOf(git: Git, base: string, head?: string): string | undefined {
  const heads = head ? [head] : ["HEAD", "MERGE_HEAD"].flatMap((ref) => git.commit(ref) ?? []);
  return git.ask(["merge-base", base, ...heads]);
}

/** What lies in a work tree but is no part of the project. A folder's name ends in `/`. */
export const ignoredBy = (git: Git): Set<string> =>
  new Set(git.ask(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"])?.split("\0"));
