import { association, issueUrl, nodeId, webUrl } from "../rest/views.ts";
import { allows, demand, type Token } from "../state/access.ts";
import type { Comment, FakeIssue } from "../state/issue.ts";
import { FakePull, type Review } from "../state/pull.ts";
import { Refusal } from "../state/refusal.ts";
import type { FakeRepository } from "../state/repository.ts";
import type { FakeThread, ReviewComment } from "../state/thread.ts";
import { connection, type Paging } from "./connection.ts";

// Each node is a plain object whose fields are values or resolvers.

/** Unlike REST, GraphQL names a bot without "[bot]". */
export const actorNode = (login: string) => ({
  __typename: login.endsWith("[bot]") ? "Bot" : "User",
  login: login.replace("[bot]", ""),
});

function authored(viewer: Token, issue: FakeIssue, { id, author, body }: { id: number; author: string; body: string }) {
  return {
    databaseId: id,
    fullDatabaseId: String(id),
    body,
    author: actorNode(author),
    authorAssociation: association(issue.repository, author),
    viewerDidAuthor: author === viewer.login,
  };
}

const commentFields = (viewer: Token, issue: FakeIssue, comment: Comment) => ({
  ...authored(viewer, issue, comment),
  createdAt: comment.createdAt,
  updatedAt: comment.updatedAt,
  editor: comment.editor ? actorNode(comment.editor) : null,
  lastEditedAt: comment.editor ? comment.updatedAt : null,
  isMinimized: comment.minimized !== undefined,
  minimizedReason: comment.minimized ?? null,
});

export const commentNode = (viewer: Token, issue: FakeIssue, comment: Comment) => ({
  __typename: "IssueComment",
  id: nodeId("IC", comment.id),
  url: `${issueUrl(issue)}#issuecomment-${comment.id}`,
  ...commentFields(viewer, issue, comment),
});

const placeFields = (thread: FakeThread) => ({
  path: thread.path,
  subjectType: thread.originalLine === undefined ? "FILE" : "LINE",
  line: () => thread.line,
  startLine: () => thread.startLine,
  originalLine: thread.originalLine ?? 1,
  originalStartLine: thread.originalStartLine ?? null,
});

export const reviewCommentNode = (viewer: Token, thread: FakeThread, comment: ReviewComment): object => ({
  __typename: "PullRequestReviewComment",
  id: nodeId("PRRC", comment.id),
  url: `${issueUrl(thread.pull)}#discussion_r${comment.id}`,
  ...commentFields(viewer, thread.pull, comment),
  ...placeFields(thread),
  outdated: () => thread.isOutdated,
  commit: () => ({ oid: thread.isOutdated ? thread.originalCommit : thread.pull.head }),
  originalCommit: { oid: thread.originalCommit },
  pullRequestReview: () => reviewNode(viewer, thread.pull, comment.review),
});

export const threadNode = (viewer: Token, thread: FakeThread) => ({
  __typename: "PullRequestReviewThread",
  id: nodeId("PRRT", thread.id),
  ...placeFields(thread),
  diffSide: thread.side,
  isOutdated: () => thread.isOutdated,
  isResolved: thread.isResolved,
  resolvedBy: thread.resolvedBy ? { login: thread.resolvedBy } : null,
  viewerCanResolve: !thread.isResolved && allows(viewer, thread.pull.repository, "contents", "write"),
  comments: connection(
    () => thread.comments,
    (comment) => reviewCommentNode(viewer, thread, comment),
  ),
});

export const reviewNode = (viewer: Token, pull: FakePull, review: Review) => ({
  __typename: "PullRequestReview",
  id: nodeId("PRR", review.id),
  url: `${issueUrl(pull)}#pullrequestreview-${review.id}`,
  ...authored(viewer, pull, review),
  state: review.state,
  commit: { oid: review.commit },
  createdAt: review.submittedAt,
  submittedAt: review.state === "PENDING" ? null : review.submittedAt,
});

const pullFields = (viewer: Token, pull: FakePull) => ({
  __typename: "PullRequest",
  id: nodeId("PR", pull.id),
  state: pull.merged ? "MERGED" : pull.state.toUpperCase(),
  merged: pull.merged !== undefined,
  mergedAt: pull.merged?.at ?? null,
  mergeable: () => (pull.testMerge() ? "MERGEABLE" : "CONFLICTING"),
  isDraft: pull.draft,
  isCrossRepository: pull.headRepository !== pull.repository,
  headRefName: pull.branch,
  headRefOid: pull.head,
  headRepository: () => repositoryNode(viewer, pull.headRepository),
  baseRefName: pull.base,
  baseRefOid: pull.baseSha,
  reviewThreads: connection(
    () => pull.threads.filter((thread) => thread.visibleTo(viewer.login)),
    (thread) => threadNode(viewer, thread),
  ),
  reviews: ({ states, ...paging }: Paging & { states?: string[] }) =>
    connection(
      () =>
        pull.reviews
          .filter(({ state, author }) => state !== "PENDING" || author === viewer.login)
          .filter(({ state }) => states?.includes(state) ?? true),
      (review) => reviewNode(viewer, pull, review),
    )(paging),
});

export function issueNode(viewer: Token, issue: FakeIssue): object {
  demand(viewer, issue.repository, "read", issue.scope);
  return {
    __typename: "Issue",
    id: nodeId("I", issue.id),
    ...authored(viewer, issue, { id: issue.id, author: issue.author, body: issue.body ?? "" }),
    number: issue.number,
    title: issue.title,
    url: issueUrl(issue),
    state: issue.state.toUpperCase(),
    createdAt: issue.createdAt,
    updatedAt: issue.updatedAt,
    repository: () => repositoryNode(viewer, issue.repository),
    labels: labelsField(issue.repository, () => issue.labels),
    comments: connection(
      () => issue.comments,
      (comment) => commentNode(viewer, issue, comment),
    ),
    ...(issue instanceof FakePull && pullFields(viewer, issue)),
  };
}

function labelsField(repository: FakeRepository, names: () => string[]) {
  const labels = connection(names, (name) => {
    const label = repository.label(name);
    return { ...label, id: nodeId("LA", label.id) };
  });
  return ({ orderBy: _hasDefault, ...paging }: Paging & { orderBy?: unknown }) => labels(paging);
}

export function repositoryNode(viewer: Token, repository: FakeRepository): object {
  const byNumber =
    (kind: string, items: readonly FakeIssue[]) =>
    ({ number }: { number: number }) => {
      const issue = items.find((each) => each.number === number);
      if (!issue) throw new Refusal(404, `Could not resolve to ${kind} with the number of ${number}.`);
      return issueNode(viewer, issue);
    };
  return {
    __typename: "Repository",
    id: nodeId("R", repository.id),
    name: repository.name,
    nameWithOwner: repository.fullName,
    owner: actorNode(repository.owner),
    url: webUrl(repository),
    isPrivate: repository.isPrivate,
    isFork: repository.upstream !== undefined,
    defaultBranchRef: { name: "main", target: () => ({ __typename: "Commit", oid: repository.tip() }) },
    labels: labelsField(repository, () => repository.labels.map(({ name }) => name)),
    pullRequest: byNumber("a PullRequest", repository.pulls),
    issue: byNumber(
      "an Issue",
      repository.issues.filter((issue) => !(issue instanceof FakePull)),
    ),
    issueOrPullRequest: byNumber("an issue or pull request", repository.issues),
  };
}
