import { association, issueUrl, nodeId } from "../rest/views.ts";
import { allows, type Token } from "../state/access.ts";
import type { Comment, FakeIssue } from "../state/issue.ts";
import type { FakePull, Review } from "../state/pull.ts";
import type { FakeThread, ReviewComment } from "../state/thread.ts";
import { connection } from "./connection.ts";

// Each node is a plain object whose fields are values or resolvers.

/** Unlike REST, GraphQL names a bot without "[bot]". */
export const actorNode = (login: string) => ({
  __typename: login.endsWith("[bot]") ? "Bot" : "User",
  login: login.replace("[bot]", ""),
});

export function authored(
  viewer: Token,
  issue: FakeIssue,
  { id, author, body }: { id: number; author: string; body: string },
) {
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
