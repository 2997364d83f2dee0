import { expect, test } from "vitest";
import { BOT } from "../index.ts";
import { lines, openPull } from "../tester.ts";
import { routes } from "./index.ts";

test("every route answers as GitHub's description says, from the state that the test seeded", async () => {
  const workflow = "on:\n  workflow_dispatch:\n    inputs:\n      pr: { required: true }\n";
  const files = { "a.txt": lines(), "docs/b é.txt": "b\n", ".github/workflows/countersign.yml": workflow };
  const { github, repository, pull, clientFor, rest, repo, onPull, onIssue } = await openPull({ files });
  const { automation } = repository;
  const data = async <T>(answer: Promise<{ data: T }>) => (await answer).data;
  const start = repository.tip();
  const later = repository.commit({ "c.txt": "c\n" });
  const onHead = { ...repo, ref: pull.head };

  expect(await data(clientFor(github.personalToken("author")).rest.users.getAuthenticated())).toMatchObject({
    login: "author",
  });
  expect(await data(rest.repos.get(repo))).toMatchObject({ clone_url: repository.cloneUrl, private: true });
  expect(await data(rest.repos.getCollaboratorPermissionLevel({ ...repo, username: "outsider" }))).toMatchObject({
    permission: "none",
  });
  expect(await data(rest.repos.getBranch({ ...repo, branch: "main" }))).toMatchObject({ commit: { sha: later } });
  expect(await data(rest.git.getRef({ ...repo, ref: "pull/1/head" }))).toMatchObject({ object: { sha: pull.head } });
  expect(await data(rest.repos.listActivities({ ...repo, ref: pull.branch }))).toMatchObject([{ after: pull.head }]);
  expect(await data(rest.repos.compareCommitsWithBasehead({ ...repo, basehead: `main...${pull.head}` }))).toMatchObject(
    { status: "diverged", merge_base_commit: { sha: start } },
  );
  expect(await data(rest.repos.getContent({ ...repo, path: "docs/b é.txt" }))).toMatchObject({ content: "Ygo=\n" });
  expect(await data(rest.repos.getContent({ ...repo, path: "docs" }))).toMatchObject([
    { path: "docs/b é.txt", size: 2 },
  ]);
  expect(await data(rest.repos.getContent({ ...repo, path: "c.txt", mediaType: { format: "raw" } }))).toBe("c\n");
  expect(await data(rest.repos.getCommit({ ...repo, ref: later }))).toMatchObject({
    files: [{ filename: "c.txt", status: "added" }],
  });
  expect(await data(rest.repos.listCommits({ ...repo, path: "a.txt" }))).toMatchObject([{ sha: start }]);

  expect(await data(rest.pulls.get(onPull))).toMatchObject({
    head: { sha: pull.head },
    base: { sha: start },
    mergeable: null,
  });
  expect(await data(rest.pulls.update({ ...onPull, title: "New" }))).toMatchObject({ title: "New", mergeable: true });
  expect(await data(rest.pulls.listFiles(onPull))).toMatchObject([{ filename: "a.txt", additions: 2, deletions: 2 }]);
  expect(await data(rest.pulls.listCommits(onPull))).toMatchObject([{ sha: pull.head }]);

  expect(await data(rest.issues.createLabel({ ...repo, name: "s/x", color: "ff0000" }))).toMatchObject({ name: "s/x" });
  expect(await data(rest.issues.addLabels({ ...onIssue, labels: ["s/x", "y"] }))).toMatchObject([
    { color: "ff0000" },
    { color: "ededed" },
  ]);
  expect(await data(rest.issues.setLabels({ ...onIssue, labels: ["s/x", "z"] }))).toHaveLength(2);
  expect(await data(rest.issues.removeLabel({ ...onIssue, name: "s/x" }))).toMatchObject([{ name: "z" }]);
  expect(await data(rest.issues.listLabelsOnIssue(onIssue))).toMatchObject([{ name: "z" }]);
  expect(await data(rest.issues.getLabel({ ...repo, name: "S/X" }))).toMatchObject({ name: "s/x" });
  expect(await data(rest.issues.updateLabel({ ...repo, name: "y", color: "00ff00" }))).toMatchObject({
    color: "00ff00",
  });
  expect(await data(rest.issues.listLabelsForRepo(repo))).toHaveLength(3);
  expect(await data(rest.pulls.list(repo))).toMatchObject([{ number: 1, labels: [{ name: "z" }] }]);
  repository.openIssue();
  expect(await data(rest.issues.listForRepo({ ...repo, labels: "z" }))).toMatchObject([
    { number: 1, pull_request: {} },
  ]);
  expect(await data(rest.issues.get({ ...repo, issue_number: 2 }))).not.toHaveProperty("pull_request");

  const onComment = { ...repo, comment_id: (await data(rest.issues.createComment({ ...onIssue, body: "One" }))).id };
  await rest.issues.updateComment({ ...onComment, body: "Two" });
  expect(await data(rest.issues.getComment(onComment))).toMatchObject({
    body: "Two",
    user: { login: BOT, type: "Bot" },
  });
  const reaction = await data(rest.reactions.createForIssueComment({ ...onComment, content: "eyes" }));
  expect(await data(rest.reactions.listForIssueComment(onComment))).toEqual([reaction]);
  await rest.reactions.deleteForIssueComment({ ...onComment, reaction_id: reaction.id });
  await rest.issues.deleteComment(onComment);
  pull.comment("author", "Three");
  expect(await data(rest.issues.listComments(onIssue))).toMatchObject([{ body: "Three" }]);

  const review = await data(rest.pulls.createReview({ ...onPull, event: "REQUEST_CHANGES", body: "No" }));
  await rest.pulls.dismissReview({ ...onPull, review_id: review.id, message: "Fixed" });
  expect(await data(rest.pulls.listReviews(onPull))).toMatchObject([{ state: "DISMISSED" }]);
  const first = await data(
    rest.pulls.createReviewComment({ ...onPull, commit_id: pull.head, path: "a.txt", subject_type: "file", body: "A" }),
  );
  await rest.pulls.createReplyForReviewComment({ ...onPull, comment_id: first.id, body: "B" });
  expect(await data(rest.pulls.listReviewComments(onPull))).toMatchObject([
    { subject_type: "file" },
    { in_reply_to_id: first.id },
  ]);

  await rest.repos.createCommitStatus({ ...repo, sha: pull.head, state: "pending", context: "c" });
  await rest.repos.createCommitStatus({ ...repo, sha: pull.head, state: "error", context: "c" });
  expect(await data(rest.repos.listCommitStatusesForRef(onHead))).toMatchObject([
    { state: "error" },
    { state: "pending" },
  ]);
  expect(await data(rest.repos.getCombinedStatusForRef(onHead))).toMatchObject({ state: "failure", total_count: 1 });

  await rest.actions.createWorkflowDispatch({
    ...repo,
    workflow_id: "countersign.yml",
    ref: "main",
    inputs: { pr: "1" },
  });
  expect(automation.dispatches).toMatchObject([{ inputs: { pr: "1" }, run: { actor: BOT } }]);
  const run = automation.startRun();
  const onRun = { ...repo, run_id: run.id };
  automation.endRun(run, "failure");
  automation.rerun(run);
  expect(await data(rest.actions.getWorkflowRun(onRun))).toMatchObject({ status: "in_progress", run_attempt: 2 });
  expect(await data(rest.actions.getWorkflowRunAttempt({ ...onRun, attempt_number: 1 }))).toMatchObject({
    conclusion: "failure",
  });
  expect(await data(rest.actions.listWorkflowRunsForRepo({ ...repo, event: "issue_comment" }))).toMatchObject({
    total_count: 1,
  });
  expect(await data(rest.actions.listWorkflowRuns({ ...repo, workflow_id: "countersign.yml" }))).toMatchObject({
    total_count: 2,
  });
  const onArtifact = { ...repo, artifact_id: automation.addArtifact(run, "saved", Buffer.from("zip")).id };
  expect(await data(rest.actions.listWorkflowRunArtifacts(onRun))).toMatchObject({ artifacts: [{ name: "saved" }] });
  expect(await data(rest.actions.getArtifact(onArtifact))).toMatchObject({ workflow_run: { id: run.id } });
  expect(await data(rest.actions.downloadArtifact({ ...onArtifact, archive_format: "zip" }))).toHaveProperty(
    "byteLength",
    3,
  );

  const annotations = [{ path: "a.txt", line: 10, message: "Bad" }];
  const { id } = automation.addCheckRun({
    sha: pull.head,
    name: "ci",
    conclusion: "failure",
    run,
    annotations,
    log: "Log",
  });
  expect(await data(rest.checks.listForRef(onHead))).toMatchObject({
    check_runs: [{ id, app: { slug: "github-actions" } }],
  });
  expect(await data(rest.checks.get({ ...repo, check_run_id: id }))).toMatchObject({
    output: { annotations_count: 1 },
  });
  expect(await data(rest.checks.listAnnotations({ ...repo, check_run_id: id }))).toMatchObject([{ start_line: 10 }]);
  expect(await data(rest.actions.listJobsForWorkflowRun(onRun))).toMatchObject({ jobs: [{ id }] });
  expect(await data(rest.actions.getJobForWorkflowRun({ ...repo, job_id: id }))).toMatchObject({ run_id: run.id });
  expect(await data(rest.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id: id }))).toBe("Log");

  pull.forcePush();
  const commit_sha = pull.merge();
  expect(await data(rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha }))).toMatchObject([
    { number: 1, state: "closed" },
  ]);
  expect((await data(rest.issues.listEvents(onIssue))).map(({ event }) => event)).toContain("head_ref_force_pushed");
  expect((await data(rest.issues.listEventsForTimeline(onIssue))).map(({ event }) => event)).toEqual(
    expect.arrayContaining(["labeled", "commented", "reviewed", "committed", "merged"]),
  );

  expect(new Set(github.requests.map(({ operation }) => operation))).toEqual(new Set(Object.keys(routes)));
});
