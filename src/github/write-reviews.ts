import type { FileComment, InlineComment, Plan, Reply } from "../contract/plan.ts";
import type { GitHub } from "./client.ts";
import { needing } from "./errors.ts";
import { readOurReviews, readThreads } from "./read-threads.ts";
import { writeOnce } from "./write-once.ts";

/** A pull request at the commit that was reviewed. Without the commit, GitHub would take the newest. */
export interface Target {
  number: number;
  head: string;
}

const scope = "pull-requests: write";

const anchorOf = ({ file, line, startLine }: InlineComment) => ({
  path: file,
  line,
  side: "RIGHT" as const,
  ...(startLine !== undefined && { start_line: startLine, start_side: "RIGHT" as const }),
});

const hasThread = async (github: GitHub, number: number, body: string) =>
  (await readThreads(github, number)).some(({ comments: [first] }) => first?.ours && first.body === body);

export function createReview(
  github: GitHub,
  { number, head }: Target,
  { event, body, comments }: NonNullable<Plan["review"]>,
): Promise<void> {
  const review = {
    ...github.at,
    pull_number: number,
    commit_id: head,
    event,
    body,
    comments: comments.map((comment) => ({ ...anchorOf(comment), body: comment.body })),
  };
  const route = "POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews";
  const [first] = comments;
  const isNewest = async () => (await readOurReviews(github, number)).findLast((past) => past.body)?.body === body;
  return writeOnce(
    github,
    (options) => needing(scope, github.request(route, { ...review, ...options })),
    // An earlier review may have the same body, but not the same comments.
    () => (first ? hasThread(github, number, first.body) : isNewest()),
  );
}

/** A thread outside any review of ours: the only way to comment on a whole file. */
export function createThread(github: GitHub, { number, head }: Target, comment: FileComment | InlineComment) {
  const anchor = "line" in comment ? anchorOf(comment) : { path: comment.file, subject_type: "file" as const };
  const thread = { ...github.at, pull_number: number, commit_id: head, body: comment.body, ...anchor };
  const route = "POST /repos/{owner}/{repo}/pulls/{pull_number}/comments";
  return writeOnce(
    github,
    (options) => needing(scope, github.request(route, { ...thread, ...options })),
    () => hasThread(github, number, comment.body),
  );
}

export function reply(github: GitHub, { number }: Target, { thread, body }: Reply): Promise<void> {
  const mutation = `mutation($thread: ID!, $body: String!) {
    addPullRequestReviewThreadReply(input: { pullRequestReviewThreadId: $thread, body: $body }) { clientMutationId }
  }`;
  return writeOnce(
    github,
    (options) => needing(scope, github.graphql(mutation, { thread, body, ...options })),
    async () => {
      const comments = (await readThreads(github, number)).find(({ id }) => id === thread)?.comments;
      return comments?.findLast(({ ours }) => ours)?.body === body;
    },
  );
}

export function dismissReview(github: GitHub, { number }: Target, { review, message }: Plan["dismiss"][number]) {
  const mutation = `mutation($review: ID!, $message: String!) {
    dismissPullRequestReview(input: { pullRequestReviewId: $review, message: $message }) { clientMutationId }
  }`;
  return writeOnce(
    github,
    (options) => needing(scope, github.graphql(mutation, { review, message, ...options })),
    async () => (await readOurReviews(github, number)).some(({ id, dismissed }) => id === review && dismissed),
  );
}

export async function resolveThread(github: GitHub, thread: string): Promise<void> {
  const mutation = "mutation($thread: ID!) { resolveReviewThread(input: { threadId: $thread }) { clientMutationId } }";
  await needing("contents: write", github.graphql(mutation, { thread }));
}
