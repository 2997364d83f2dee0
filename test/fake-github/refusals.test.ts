import { expect, test } from "vitest";
import { BOT } from "./index.ts";
import { openPull } from "./tester.ts";

const statusOf = (answer: Promise<{ status: number }>) => answer.catch((error) => error).then(({ status }) => status);

test("a job's token does only what its scopes allow, and only in its own repository", async () => {
  const { github, repository, pull, clientFor, onPull, onIssue, repo } = await openPull();
  const { rest } = clientFor(repository.token({ "pull-requests": "read", issues: "write" }));
  expect(await statusOf(rest.pulls.get(onPull))).toBe(200);
  expect(await statusOf(rest.issues.createComment({ ...onIssue, body: "Hi" }))).toBe(403);
  expect(await statusOf(rest.repos.getContent({ ...repo, path: "a.txt" }))).toBe(403);
  expect(await statusOf(rest.repos.createCommitStatus({ ...repo, sha: pull.head, state: "success" }))).toBe(403);
  expect(await statusOf(rest.users.getAuthenticated())).toBe(403);
  github.createRepository({ name: "acme/other" });
  expect(await statusOf(rest.repos.get({ owner: "acme", repo: "other" }))).toBe(404);
  expect(await statusOf(clientFor("expired").rest.repos.get(repo))).toBe(401);
});

test("a person who can only read may comment but not label", async () => {
  const { github, clientFor, onIssue } = await openPull({ private: false });
  const { rest } = clientFor(github.personalToken("outsider"));
  expect(await statusOf(rest.issues.createComment({ ...onIssue, body: "Hi" }))).toBe(201);
  expect(await statusOf(rest.issues.addLabels({ ...onIssue, labels: ["x"] }))).toBe(403);
});

test("a page holds at most 100 items, and links to the next", async () => {
  const { github, pull, octokit, rest, onIssue } = await openPull();
  for (let count = 0; count < 205; count++) pull.comment("author", `${count}`);
  expect((await rest.issues.listComments(onIssue)).data).toHaveLength(30);
  const all = await octokit.paginate(rest.issues.listComments, { ...onIssue, per_page: 500 });
  expect(all.map(({ body }) => body)).toEqual(pull.comments.map(({ body }) => body));
  expect(github.requests).toHaveLength(1 + 3);
});

test.each([
  ["a line outside the hunks", { path: "a.txt", line: 14 }],
  ["a range over two hunks", { path: "a.txt", start_line: 10, line: 30 }],
  ["a range of one line", { path: "a.txt", start_line: 10, line: 10 }],
  ["a file outside the diff", { path: "docs/b é.txt", line: 1 }],
  ["no line", { path: "a.txt" }],
  ["too long a body", { path: "a.txt", line: 10, body: "x".repeat(65_537) }],
])("one comment with %s loses the whole review", async (_, bad) => {
  const { pull, rest, onPull } = await openPull();
  const good = { path: "a.txt", start_line: 7, line: 13, body: "Fine" };
  const review = { ...onPull, event: "COMMENT" as const, body: "Review" };
  expect(await statusOf(rest.pulls.createReview({ ...review, comments: [good, { body: "Bad", ...bad }] }))).toBe(422);
  expect([pull.reviews, pull.threads]).toEqual([[], []]);
  expect(await statusOf(rest.pulls.createReview({ ...review, comments: [good] }))).toBe(200);
});

test("a comment holds 65,536 characters and no more", async () => {
  const { rest, onIssue } = await openPull();
  expect(await statusOf(rest.issues.createComment({ ...onIssue, body: "é".repeat(65_536) }))).toBe(201);
  expect(await statusOf(rest.issues.createComment({ ...onIssue, body: "x".repeat(65_537) }))).toBe(422);
});

test("a workflow may approve only where the repository allows it, and an author can only comment", async () => {
  const { repository, rest, repo, onPull } = await openPull();
  expect(await statusOf(rest.pulls.createReview({ ...onPull, event: "APPROVE" }))).toBe(422);
  repository.actionsMayApprove = true;
  expect(await statusOf(rest.pulls.createReview({ ...onPull, event: "APPROVE" }))).toBe(200);

  const own = { ...repo, pull_number: repository.openPull({ author: BOT, files: { c: "c" } }).number, body: "Mine" };
  expect(await statusOf(rest.pulls.createReview({ ...own, event: "APPROVE" }))).toBe(422);
  expect(await statusOf(rest.pulls.createReview({ ...own, event: "REQUEST_CHANGES" }))).toBe(422);
  expect(await statusOf(rest.pulls.createReview({ ...own, event: "COMMENT" }))).toBe(200);
});

test("a pull request that conflicts with its base is not mergeable, once GitHub has worked that out", async () => {
  const { repository, rest, onPull } = await openPull();
  repository.commit({ "a.txt": "rewritten\n" });
  expect((await rest.pulls.get(onPull)).data.mergeable).toBeNull();
  expect((await rest.pulls.get(onPull)).data.mergeable).toBe(false);
});

test("a dispatch needs a branch that exists and inputs that the workflow declares", async () => {
  const { rest, repo } = await openPull({ files: { ".github/workflows/w.yml": "on: [workflow_dispatch]" } });
  const dispatch = (ref: string, inputs = {}) =>
    statusOf(rest.actions.createWorkflowDispatch({ ...repo, workflow_id: "w.yml", ref, inputs }));
  expect([await dispatch("main"), await dispatch("gone"), await dispatch("main", { pr: "1" })]).toEqual([
    204, 422, 422,
  ]);
});
