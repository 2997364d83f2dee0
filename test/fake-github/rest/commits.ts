import { basename } from "node:path";
import { changedFiles } from "../git/diff.ts";
import { found } from "../state/refusal.ts";
import type { FakeRepository } from "../state/repository.ts";
import { type Call, ok, type Routes } from "./call.ts";
import { commitView, fileView, pullView } from "./views.ts";

const COMPARED_FILES = 300;
const COMPARED_COMMITS = 250;
const INLINE_CONTENT_BYTES = 1024 * 1024;
const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";

/** `owner:branch` names a branch of that owner's fork. */
function commitAt(repository: FakeRepository, name = "main") {
  const [ref = "", owner = repository.owner] = name.split(":").reverse();
  const sha = found(repository.site.findRepository(owner, repository.name)?.git.resolve(ref));
  return found(repository.git.log("-1", sha)[0]);
}

function compare(call: Call) {
  const repository = call.need("read", "contents");
  const { git } = repository;
  const [base, head] = [commitAt(repository, call.params.base), commitAt(repository, call.params.head)];
  const mergeBase = commitAt(repository, found(git.ask("merge-base", base.sha, head.sha)));
  const [ahead, behind] = [git.log(`${base.sha}..${head.sha}`), git.log(`${head.sha}..${base.sha}`).length];
  const files = (call.query("page") ?? "1") === "1" ? changedFiles(git, mergeBase.sha, head.sha) : [];
  const comparison = (commits: unknown[]) => ({
    status: ahead.length > 0 ? (behind > 0 ? "diverged" : "ahead") : behind > 0 ? "behind" : "identical",
    ahead_by: ahead.length,
    behind_by: behind,
    total_commits: ahead.length,
    base_commit: commitView(repository, base),
    merge_base_commit: commitView(repository, mergeBase),
    commits,
    files: files.slice(0, COMPARED_FILES).map(fileView),
  });
  if (call.url.search) return call.page(ahead, (commit) => commitView(repository, commit), comparison);
  return ok(comparison(ahead.slice(-COMPARED_COMMITS).map((commit) => commitView(repository, commit))));
}

function content(call: Call) {
  const repository = call.need("read", "contents");
  const { git } = repository;
  const { path = "" } = call.params;
  const commit = commitAt(repository, call.query("ref")).sha;
  const sha = found(git.ask("rev-parse", "--verify", "--quiet", `${commit}:${path}`));
  if (git.text("cat-file", "-t", sha) === "tree") {
    const entries = git.text("ls-tree", "-z", "--long", sha).matchAll(/\d+ (\w+) (\w+) +(\S+)\t([^\0]+)\0/g);
    return ok(
      [...entries].map(([, type, sha, size, name]) => ({
        type: type === "tree" ? "dir" : "file",
        name,
        path: `${path}/${name}`,
        sha,
        size: Number(size) || 0,
      })),
    );
  }
  const bytes = git.bytes(["cat-file", "blob", sha]);
  if (call.accept.includes(".raw"))
    return { ...ok(bytes), headers: { "content-type": "application/vnd.github.raw; charset=utf-8" } };
  const inline = bytes.length <= INLINE_CONTENT_BYTES;
  return ok({
    type: "file",
    name: basename(path),
    path,
    sha,
    size: bytes.length,
    encoding: inline ? "base64" : "none",
    content: inline ? bytes.toString("base64").replace(/.{1,60}/g, "$&\n") : "",
  });
}

export const commits: Routes = {
  "repos/compare-commits": compare,
  "repos/get-content": content,

  "repos/get-commit": (call) => {
    const repository = call.need("read", "contents");
    const commit = commitAt(repository, call.params.ref);
    const files = changedFiles(repository.git, commit.parents[0] ?? EMPTY_TREE, commit.sha);
    const withFiles = (page: unknown[]) => ({ ...commitView(repository, commit), files: page });
    if (call.url.search) return call.page(files, fileView, withFiles);
    return ok(withFiles(files.slice(0, COMPARED_FILES).map(fileView)));
  },

  "repos/list-commits": (call) => {
    const repository = call.need("read", "contents");
    const limits = ["since", "until"].flatMap((name) => (call.query(name) ? [`--${name}=${call.query(name)}`] : []));
    const path = call.query("path");
    const log = repository.git.log(
      ...limits,
      commitAt(repository, call.query("sha")).sha,
      "--",
      ...(path ? [path] : []),
    );
    return call.page(log.reverse(), (commit) => commitView(repository, commit));
  },

  "repos/list-pull-requests-associated-with-commit": (call) => {
    const repository = call.need("read", "pull-requests");
    const { sha } = commitAt(repository, call.params.commit_sha);
    const pulls = repository.pulls.filter(
      (pull) => pull.merged?.commit === sha || pull.commits().some((commit) => commit.sha === sha),
    );
    return call.page(pulls, pullView);
  },
};
