import { createHash } from "node:crypto";
import type { ChangedFile } from "../git/diff.ts";
import type { Commit } from "../git/store.ts";
import type { Comment, FakeIssue } from "../state/issue.ts";
import { FakePull } from "../state/pull.ts";
import type { FakeRepository, Label } from "../state/repository.ts";

// How things that several resources show appear in REST answers and event payloads.

export const nodeId = (prefix: "R" | "I" | "PR" | "IC" | "PRR" | "PRRC" | "PRRT" | "LA", id: number) =>
  `${prefix}_${id}`;

/** As on GitHub, git can fetch from this address too. */
export const webUrl = (repository: FakeRepository) => `${repository.site.gitUrl}/${repository.fullName}`;

export const issueUrl = (issue: FakeIssue) =>
  `${webUrl(issue.repository)}/${issue instanceof FakePull ? "pull" : "issues"}/${issue.number}`;

export const userView = (login: string) => ({
  login,
  id: createHash("sha256").update(login).digest().readUIntBE(0, 3),
  type: login.endsWith("[bot]") ? "Bot" : "User",
});

export const association = (repository: FakeRepository, login: string) =>
  repository.roles.has(login) ? "COLLABORATOR" : "NONE";

export const repositoryView = (repository: FakeRepository) => ({
  id: repository.id,
  node_id: nodeId("R", repository.id),
  name: repository.name,
  full_name: repository.fullName,
  owner: userView(repository.owner),
  private: repository.isPrivate,
  fork: repository.upstream !== undefined,
  default_branch: "main",
  html_url: webUrl(repository),
  url: `${repository.site.apiUrl}/repos/${repository.fullName}`,
  clone_url: repository.cloneUrl,
});

export const labelView = (label: Label) => ({ ...label, node_id: nodeId("LA", label.id) });

/** The fields that an issue and a pull request have in common. */
export const discussionView = (issue: FakeIssue) => ({
  id: issue.id,
  node_id: nodeId(issue instanceof FakePull ? "PR" : "I", issue.id),
  number: issue.number,
  state: issue.state,
  title: issue.title,
  body: issue.body,
  user: userView(issue.author),
  author_association: association(issue.repository, issue.author),
  labels: issue.labels.map((name) => labelView(issue.repository.label(name))),
  html_url: issueUrl(issue),
  created_at: issue.createdAt,
  updated_at: issue.updatedAt,
  closed_at: issue.closedAt ?? null,
});

export const issueView = (issue: FakeIssue) => ({
  ...discussionView(issue),
  comments: issue.comments.length,
  ...(issue instanceof FakePull && {
    draft: issue.draft,
    pull_request: {
      url: `${repositoryView(issue.repository).url}/pulls/${issue.number}`,
      html_url: issueUrl(issue),
      merged_at: issue.merged?.at ?? null,
    },
  }),
});

const branchView = (repository: FakeRepository, ref: string, sha: string) => ({
  ref,
  sha,
  label: `${repository.owner}:${ref}`,
  user: userView(repository.owner),
  repo: repositoryView(repository),
});

export const pullView = (pull: FakePull) => ({
  ...discussionView(pull),
  draft: pull.draft,
  head: branchView(pull.headRepository, pull.branch, pull.head),
  base: branchView(pull.repository, pull.base, pull.baseSha),
  merged_at: pull.merged?.at ?? null,
  merge_commit_sha: pull.merged?.commit ?? null,
});

export const commentView = (issue: FakeIssue, comment: Comment) => ({
  id: comment.id,
  node_id: nodeId("IC", comment.id),
  body: comment.body,
  user: userView(comment.author),
  author_association: association(issue.repository, comment.author),
  html_url: `${issueUrl(issue)}#issuecomment-${comment.id}`,
  issue_url: `${repositoryView(issue.repository).url}/issues/${issue.number}`,
  created_at: comment.createdAt,
  updated_at: comment.updatedAt,
});

export function commitView(repository: FakeRepository, { sha, tree, parents, author, date, message }: Commit) {
  const signature = { name: author, email: "test@example.com", date };
  return {
    sha,
    html_url: `${webUrl(repository)}/commit/${sha}`,
    commit: { message, author: signature, committer: signature, tree: { sha: tree } },
    author: userView(author),
    committer: userView(author),
    parents: parents.map((parent) => ({ sha: parent })),
  };
}

export function fileView({ path, from, status, blob, patch }: ChangedFile) {
  const [additions, deletions] = [patch?.match(/^\+/gm)?.length ?? 0, patch?.match(/^-/gm)?.length ?? 0];
  const changes = additions + deletions;
  return { filename: path, previous_filename: from, status, sha: blob, patch, additions, deletions, changes };
}
