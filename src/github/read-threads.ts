import type { PastReview, ReviewEvent, Thread } from "../contract/thread.ts";
import type { GitHub } from "./client.ts";
import { allNodes, type Page, pageInfo } from "./pages.ts";
import { type Author, actor, askPull, loginOf } from "./read-pull.ts";

interface ThreadNode {
  id: string;
  path: string;
  line: number | null;
  originalLine: number | null;
  diffSide: string;
  subjectType: string;
  isResolved: boolean;
  comments: Page<{ url: string; author: Author; viewerDidAuthor: boolean; body: string }>;
}

const commentPage = `nodes { url author ${actor} viewerDidAuthor body } ${pageInfo}`;

const threadFields = `reviewThreads(first: 100, after: $after) {
  nodes { id path line originalLine diffSide subjectType isResolved comments(first: 100) { ${commentPage} } }
  ${pageInfo}
}`;

const moreComments = `query($id: ID!, $after: String) {
  node(id: $id) { ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${commentPage} } } }
}`;

/** Every thread, of any author and in any state. */
export async function readThreads(github: GitHub, number: number): Promise<Thread[]> {
  const page = async (after: string | null) =>
    (await askPull<{ reviewThreads: Page<ThreadNode> }>(github, number, threadFields, after)).reviewThreads;
  const threads: Thread[] = [];
  for (const node of await allNodes(await page(null), page)) {
    const comments = await allNodes(
      node.comments,
      async (after) => (await github.graphql<{ node: ThreadNode }>(moreComments, { id: node.id, after })).node.comments,
    );
    const onLine = node.subjectType === "LINE";
    threads.push({
      id: node.id,
      url: comments[0]?.url ?? "",
      file: node.path,
      // A line on the left side is one of the base, and has no place at the head.
      line: onLine && node.diffSide === "RIGHT" ? node.line : null,
      originalLine: onLine ? node.originalLine : null,
      resolved: node.isResolved,
      comments: comments.map(({ author, viewerDidAuthor, body }) => ({
        author: loginOf(author),
        ours: viewerDidAuthor,
        body,
      })),
    });
  }
  return threads;
}

interface ReviewNode {
  id: string;
  state: string;
  body: string;
  viewerDidAuthor: boolean;
}

const reviewFields = `reviews(first: 100, after: $after) { nodes { id state body viewerDidAuthor } ${pageInfo} }`;
const events: Record<string, ReviewEvent> = { APPROVED: "APPROVE", CHANGES_REQUESTED: "REQUEST_CHANGES" };

/** The reviews that our account has submitted. GitHub does not say what a dismissed one was. */
export async function readOurReviews(github: GitHub, number: number): Promise<PastReview[]> {
  const page = async (after: string | null) =>
    (await askPull<{ reviews: Page<ReviewNode> }>(github, number, reviewFields, after)).reviews;
  return (await allNodes(await page(null), page))
    .filter(({ viewerDidAuthor, state }) => viewerDidAuthor && state !== "PENDING")
    .map(({ id, state, body }) => ({ id, event: events[state] ?? "COMMENT", dismissed: state === "DISMISSED", body }));
}
