import type { Side } from "../git/diff.ts";
import type { FakeIssue } from "../state/issue.ts";
import type { FakePull, Review, ReviewOptions } from "../state/pull.ts";
import { checkBody, found, unprocessable } from "../state/refusal.ts";
import type { FakeThread, ReviewComment } from "../state/thread.ts";
import { type Call, created, NotModelled, ok, type Routes } from "./call.ts";
import { association, issueUrl, nodeId, userView } from "./views.ts";

interface CommentBody {
  path: string;
  body: string;
  line?: number;
  side?: Side;
  start_line?: number;
  start_side?: Side;
  position?: number;
}

export const reviewView = (pull: FakeIssue, review: Review) => ({
  id: review.id,
  node_id: nodeId("PRR", review.id),
  user: userView(review.author),
  author_association: association(pull.repository, review.author),
  state: review.state,
  body: review.body,
  commit_id: review.commit,
  html_url: `${issueUrl(pull)}#pullrequestreview-${review.id}`,
  submitted_at: review.state === "PENDING" ? undefined : review.submittedAt,
});

const commentView = (thread: FakeThread, comment: ReviewComment) => ({
  id: comment.id,
  node_id: nodeId("PRRC", comment.id),
  pull_request_review_id: comment.review.id,
  in_reply_to_id: comment === thread.comments[0] ? undefined : thread.comments[0]?.id,
  user: userView(comment.author),
  author_association: association(thread.pull.repository, comment.author),
  body: comment.body,
  path: thread.path,
  subject_type: thread.originalLine === undefined ? "file" : "line",
  side: thread.side,
  line: thread.line,
  start_line: thread.startLine,
  original_line: thread.originalLine ?? 1,
  original_start_line: thread.originalStartLine ?? null,
  commit_id: thread.isOutdated ? thread.originalCommit : thread.pull.head,
  original_commit_id: thread.originalCommit,
  html_url: `${issueUrl(thread.pull)}#discussion_r${comment.id}`,
  created_at: comment.createdAt,
  updated_at: comment.updatedAt,
});

function onLines({ path, body, line, side = "RIGHT", start_line, start_side = side, position }: CommentBody) {
  if (position !== undefined || start_side !== side) throw new NotModelled("position, or a range across both sides");
  if (line === undefined) throw unprocessable("Line could not be resolved");
  return { path, body, line, side, startLine: start_line };
}

/** Only a thread's first comment takes replies. */
function reply(call: Call<{ body: string }>, pull: FakePull, commentId: number) {
  const thread = found(pull.threads.find(({ comments }) => comments[0]?.id === commentId));
  return created(commentView(thread, thread.reply(call.login, call.body.body)));
}

function commentsOf(call: Call) {
  const threads = call.pull("read").threads.filter((thread) => thread.visibleTo(call.token?.login));
  const all = threads.flatMap((thread) => thread.comments.map((comment) => ({ thread, comment, ...comment })));
  return all.sort((a, b) => a.id - b.id);
}

export const reviews: Routes = {
  "pulls/list-reviews": (call) => {
    const pull = call.pull("read");
    const visible = pull.reviews.filter(({ state, author }) => state !== "PENDING" || author === call.token?.login);
    return call.page(visible, (review) => reviewView(pull, review));
  },

  "pulls/create-review": (
    call: Call<Pick<ReviewOptions, "event" | "body"> & { commit_id?: string; comments?: CommentBody[] }>,
  ) => {
    const pull = call.pull("discuss");
    const { event, body, commit_id: commit, comments = [] } = call.body;
    if (event === "COMMENT" || event === "REQUEST_CHANGES") checkBody("PullRequestReview", body ?? "");
    return ok(reviewView(pull, pull.review(call.login, { event, body, commit, comments: comments.map(onLines) })));
  },

  "pulls/dismiss-review": (call) => {
    const pull = call.pull("write");
    const review = call.byId(pull.reviews, "review_id");
    pull.dismiss(review);
    return ok(reviewView(pull, review));
  },

  "pulls/list-review-comments": (call) =>
    call.page(call.ordered(commentsOf(call), "asc"), ({ thread, comment }) => commentView(thread, comment)),

  "pulls/create-review-comment": (
    call: Call<CommentBody & { commit_id: string; in_reply_to?: number; subject_type?: string }>,
  ) => {
    const pull = call.pull("discuss");
    const { path, body, commit_id, in_reply_to, subject_type } = call.body;
    if (in_reply_to !== undefined) return reply(call, pull, in_reply_to);
    const thread = pull.startThread(
      call.login,
      subject_type === "file" ? { path, body } : onLines(call.body),
      commit_id,
    );
    return created(commentView(thread, found(thread.comments[0])));
  },

  "pulls/create-reply-for-review-comment": (call: Call<{ body: string }>) =>
    reply(call, call.pull("discuss"), Number(call.params.comment_id)),
};
