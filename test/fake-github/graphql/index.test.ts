import { expect, test } from "vitest";
import { BOT } from "../index.ts";
import { lines, openPull } from "../tester.ts";

const THREADS = `query ($after: String) {
  repository(owner: "acme", name: "widgets") { pullRequest(number: 1) { reviewThreads(first: 100, after: $after) {
    pageInfo { hasNextPage endCursor }
    nodes { id line originalLine isOutdated isResolved
      comments(first: 2) { pageInfo { hasNextPage endCursor } nodes { databaseId viewerDidAuthor author { login } } } }
  } } }
}`;

interface Page<T> {
  pageInfo: { hasNextPage: boolean; endCursor: string };
  nodes: T[];
}
type Threads = Page<{ id: string; comments: Page<object> }>;

async function withThread() {
  const setting = await openPull();
  const thread = setting.pull.startThread(BOT, { path: "a.txt", line: 10, body: "Wrong" });
  const read = async (after?: string) => {
    const answer = await setting.octokit.graphql<{ repository: { pullRequest: { reviewThreads: Threads } } }>(THREADS, {
      after,
    });
    return answer.repository.pullRequest.reviewThreads;
  };
  return { ...setting, thread, read };
}

test("threads and their comments come in pages, and a bot's login has no suffix", async () => {
  const { pull, thread, octokit, read } = await withThread();
  for (const body of ["Why?", "Still why?"]) thread.reply("author", body);
  for (let count = 0; count < 100; count++) pull.startThread("maintainer", { path: "a.txt", line: 30, body: "Hm" });

  const { nodes, pageInfo } = await read();
  expect(nodes).toHaveLength(100);
  expect(await read(pageInfo.endCursor)).toMatchObject({ nodes: [{ line: 30 }], pageInfo: { hasNextPage: false } });
  expect(nodes[0]?.comments).toMatchObject({
    pageInfo: { hasNextPage: true },
    nodes: [
      { databaseId: thread.comments[0]?.id, viewerDidAuthor: true, author: { login: "github-actions" } },
      { viewerDidAuthor: false },
    ],
  });
  const rest = `query ($id: ID!, $after: String) {
    node(id: $id) { ... on PullRequestReviewThread { comments(first: 9, after: $after) { nodes { body } } } } }`;
  expect(await octokit.graphql(rest, { id: nodes[0]?.id, after: nodes[0]?.comments.pageInfo.endCursor })).toEqual({
    node: { comments: { nodes: [{ body: "Still why?" }] } },
  });
});

test("a thread follows its line through a push and a rebase, and is outdated once the line is edited", async () => {
  const { repository, pull, read, rest, onPull } = await withThread();
  pull.push({ "a.txt": lines({ 1: "one\nmore\nlines", 10: "ten" }) });
  expect((await read()).nodes).toMatchObject([{ line: 12, originalLine: 10, isOutdated: false }]);
  repository.commit({ "c.txt": "c\n" });
  pull.forcePush();
  expect((await read()).nodes).toMatchObject([{ line: 12, isOutdated: false }]);
  pull.push({ "a.txt": lines({ 10: "TEN" }) });
  expect((await read()).nodes).toMatchObject([{ line: null, originalLine: 10, isOutdated: true }]);
  expect((await rest.pulls.listReviewComments(onPull)).data).toMatchObject([{ line: null, original_line: 10 }]);
});

test("a thread does not follow a rename", async () => {
  const { pull, thread } = await withThread();
  pull.push({ "a.txt": null, "z.txt": lines({ 10: "ten", 30: "thirty" }) });
  expect(pull.files()).toMatchObject([{ path: "z.txt", from: "a.txt", status: "renamed" }]);
  expect(thread).toMatchObject({ path: "a.txt", isOutdated: true });
});

test("resolving needs contents: write, and the refusal comes with status 200", async () => {
  const { github, repository, thread, octokit, clientFor, read } = await withThread();
  const resolve = "mutation ($id: ID!) { resolveReviewThread(input: { threadId: $id }) { thread { isResolved } } }";
  const variables = { id: (await read()).nodes[0]?.id };
  const limited = clientFor(repository.token({ "pull-requests": "write", contents: "read" }));
  await expect(limited.graphql(resolve, variables)).rejects.toMatchObject({ errors: [{ type: "FORBIDDEN" }] });
  expect(github.writes).toMatchObject([{ operation: "graphql/resolveReviewThread", status: 200 }]);
  expect(thread.isResolved).toBe(false);
  await octokit.graphql(resolve, variables);
  expect(thread.resolvedBy).toBe(BOT);
});

test("a comment is minimised by the node id that REST gives", async () => {
  const { pull, octokit, rest, repo } = await openPull();
  const comment = pull.comment("maintainer", "/review");
  const { data } = await rest.issues.getComment({ ...repo, comment_id: comment.id });
  const minimize = `mutation ($id: ID!) {
    minimizeComment(input: { subjectId: $id, classifier: RESOLVED }) { minimizedComment { isMinimized } } }`;
  await octokit.graphql(minimize, { id: data.node_id });
  expect(comment.minimized).toBe("resolved");
});

test("only a review that approves or requests changes can be dismissed", async () => {
  const { pull, octokit, rest, onPull } = await openPull();
  for (const event of ["REQUEST_CHANGES", "COMMENT"] as const) pull.review(BOT, { event, body: "No" });
  const [blocking, remark] = (await rest.pulls.listReviews(onPull)).data;
  const dismiss = `mutation ($id: ID!) {
    dismissPullRequestReview(input: { pullRequestReviewId: $id, message: "Fixed" }) { clientMutationId } }`;
  await octokit.graphql(dismiss, { id: blocking?.node_id });
  await expect(octokit.graphql(dismiss, { id: remark?.node_id })).rejects.toMatchObject({
    errors: [{ type: "UNPROCESSABLE" }],
  });
  expect(pull.reviews).toMatchObject([{ state: "DISMISSED" }, { state: "COMMENTED" }]);
});

test("pull requests are listed by state and label", async () => {
  const { repository, pull, octokit } = await openPull();
  for (const labels of [["queued"], []]) repository.openPull({ files: { "c.txt": "c" }, labels });
  pull.addLabel("queued");
  pull.merge();
  const query = `{ repository(owner: "acme", name: "widgets") {
    pullRequests(first: 9, states: OPEN, labels: ["queued"]) { nodes { number } } } }`;
  expect(await octokit.graphql(query)).toEqual({ repository: { pullRequests: { nodes: [{ number: 2 }] } } });
});
