import { nodeId } from "../rest/views.ts";
import { canSee, demand, type Token } from "../state/access.ts";
import type { Comment, FakeIssue } from "../state/issue.ts";
import { FakePull, type Review } from "../state/pull.ts";
import { Refusal } from "../state/refusal.ts";
import type { Site } from "../state/site.ts";
import type { FakeThread } from "../state/thread.ts";
import { actorNode, commentNode, reviewCommentNode, reviewNode, threadNode } from "./comment-nodes.ts";
import { issueNode, repositoryNode } from "./repository-nodes.ts";

interface Entry {
  id: string;
  issue: FakeIssue;
  node: () => object;
  thread?: FakeThread;
  comment?: Comment;
  review?: Review;
}

function* entries(viewer: Token, issue: FakeIssue): Generator<Entry> {
  yield { id: nodeId(issue instanceof FakePull ? "PR" : "I", issue.id), issue, node: () => issueNode(viewer, issue) };
  for (const comment of issue.comments)
    yield { id: nodeId("IC", comment.id), issue, comment, node: () => commentNode(viewer, issue, comment) };
  if (!(issue instanceof FakePull)) return;
  for (const review of issue.reviews)
    yield { id: nodeId("PRR", review.id), issue, review, node: () => reviewNode(viewer, issue, review) };
  for (const thread of issue.threads) {
    yield { id: nodeId("PRRT", thread.id), issue, thread, node: () => threadNode(viewer, thread) };
    for (const comment of thread.comments)
      yield { id: nodeId("PRRC", comment.id), issue, comment, node: () => reviewCommentNode(viewer, thread, comment) };
  }
}

const noSuchNode = (id: string) => new Refusal(404, `Could not resolve to a node with the global id of '${id}'`);

/** The top-level fields of queries and of mutations. */
export function rootFor(site: Site, viewer: Token) {
  function find(id: string): Entry {
    const issues = site.repositories.filter((each) => canSee(viewer, each)).flatMap((each) => each.issues);
    const entry = issues.flatMap((issue) => [...entries(viewer, issue)]).find((each) => each.id === id);
    if (!entry) throw noSuchNode(id);
    demand(viewer, entry.issue.repository, "read", entry.issue.scope);
    return entry;
  }

  function threadAt(id: string): FakeThread {
    const { thread, issue } = find(id);
    if (!thread) throw noSuchNode(id);
    demand(viewer, issue.repository, "discuss", "pull-requests");
    return thread;
  }

  function setResolver(id: string, login: string | undefined) {
    const thread = threadAt(id);
    if (viewer.job || viewer.login !== thread.pull.author) demand(viewer, thread.pull.repository, "write", "contents");
    thread.resolvedBy = login;
    return { thread: threadNode(viewer, thread), clientMutationId: null };
  }

  return {
    viewer: { ...actorNode(viewer.login), login: viewer.login },
    node: ({ id }: { id: string }) => find(id).node(),
    nodes: ({ ids }: { ids: string[] }) => ids.map((id) => find(id).node()),

    repository({ owner, name }: { owner: string; name: string }) {
      const repository = site.findRepository(owner, name);
      if (repository && canSee(viewer, repository)) return repositoryNode(viewer, repository);
      throw new Refusal(404, `Could not resolve to a Repository with the name '${owner}/${name}'.`);
    },

    resolveReviewThread: ({ input }: { input: { threadId: string } }) => setResolver(input.threadId, viewer.login),
    unresolveReviewThread: ({ input }: { input: { threadId: string } }) => setResolver(input.threadId, undefined),

    addPullRequestReviewThreadReply({ input }: { input: { pullRequestReviewThreadId: string; body: string } }) {
      const thread = threadAt(input.pullRequestReviewThreadId);
      const comment = reviewCommentNode(viewer, thread, thread.reply(viewer.login, input.body));
      return { comment, clientMutationId: null };
    },

    dismissPullRequestReview({ input }: { input: { pullRequestReviewId: string } }) {
      const { review, issue, node } = find(input.pullRequestReviewId);
      if (!review || !(issue instanceof FakePull)) throw noSuchNode(input.pullRequestReviewId);
      demand(viewer, issue.repository, "write", "pull-requests");
      issue.dismiss(review);
      return { pullRequestReview: node(), clientMutationId: null };
    },

    minimizeComment({ input }: { input: { subjectId: string; classifier: string } }) {
      const { comment, issue, node } = find(input.subjectId);
      if (!comment) throw noSuchNode(input.subjectId);
      demand(viewer, issue.repository, "write", issue.scope);
      comment.minimized = input.classifier.toLowerCase().replace("_", "-");
      return { minimizedComment: node(), clientMutationId: null };
    },
  };
}
