import { NotModelled } from "../rest/call.ts";
import { issueUrl, nodeId, webUrl } from "../rest/views.ts";
import { canSee, demand, type Token } from "../state/access.ts";
import type { FakeIssue } from "../state/issue.ts";
import { FakePull } from "../state/pull.ts";
import { Refusal } from "../state/refusal.ts";
import type { FakeRepository } from "../state/repository.ts";
import { actorNode, authored, commentNode, reviewNode, threadNode } from "./comment-nodes.ts";
import { connection, type Paging } from "./connection.ts";
import { commitNode, objectNode } from "./git-nodes.ts";

const stateOf = (pull: FakePull) => (pull.merged ? "MERGED" : pull.state.toUpperCase());

const pullFields = (viewer: Token, pull: FakePull) => ({
  __typename: "PullRequest",
  id: nodeId("PR", pull.id),
  state: stateOf(pull),
  merged: pull.merged !== undefined,
  mergedAt: pull.merged?.at ?? null,
  mergeable() {
    const known = pull.mergeabilityKnown;
    pull.mergeabilityKnown = true;
    return known ? (pull.testMerge() ? "MERGEABLE" : "CONFLICTING") : "UNKNOWN";
  },
  isDraft: pull.draft,
  isCrossRepository: pull.headRepository !== pull.repository,
  headRefName: pull.branch,
  headRefOid: pull.head,
  headRepository: () => (canSee(viewer, pull.headRepository) ? repositoryNode(viewer, pull.headRepository) : null),
  baseRefName: pull.base,
  baseRefOid: pull.baseSha,
  commits: connection(
    () => pull.commits(),
    ({ sha }) => ({ commit: commitNode(viewer, pull.repository, sha) }),
  ),
  timelineItems({ itemTypes, ...paging }: Paging & { itemTypes?: string[] }) {
    if (String(itemTypes) !== "HEAD_REF_FORCE_PUSHED_EVENT") throw new NotModelled(`timeline items of ${itemTypes}`);
    return connection(
      () => pull.events.flatMap(({ before }) => before ?? []),
      (sha) => ({ __typename: "HeadRefForcePushedEvent", beforeCommit: commitNode(viewer, pull.repository, sha) }),
    )(paging);
  },
  closingIssuesReferences: connection(
    () =>
      pull.repository.issues.filter(
        (issue) =>
          !(issue instanceof FakePull) &&
          new RegExp(`\\b(close[sd]?|fix(e[sd])?|resolve[sd]?):? #${issue.number}\\b`, "i").test(pull.body ?? ""),
      ),
    (issue) => issueNode(viewer, issue),
  ),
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
    pullRequests: ({ states, labels, ...paging }: Paging & { states?: string[]; labels?: string[] }) =>
      connection(
        () =>
          repository.pulls
            .filter((pull) => states?.includes(stateOf(pull)) ?? true)
            .filter((pull) => labels?.some((name) => pull.labels.includes(name)) ?? true),
        (pull) => issueNode(viewer, pull),
      )(paging),
    object: ({ expression }: { expression: string }) => objectNode(viewer, repository, expression),
    pullRequest: byNumber("a PullRequest", repository.pulls),
    issue: byNumber(
      "an Issue",
      repository.issues.filter((issue) => !(issue instanceof FakePull)),
    ),
    issueOrPullRequest: byNumber("an issue or pull request", repository.issues),
  };
}
