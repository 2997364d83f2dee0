import { commentView, issueView, pullView, repositoryView, userView } from "./rest/views.ts";
import type { Comment, FakeIssue } from "./state/issue.ts";
import type { FakePull } from "./state/pull.ts";
import type { FakeRepository } from "./state/repository.ts";

// The payloads that a workflow finds at GITHUB_EVENT_PATH.

const common = (repository: FakeRepository, sender: string) => ({
  repository: repositoryView(repository),
  sender: userView(sender),
});

/** It names no commit and no branch, as on GitHub. */
export const issueCommentEvent = (issue: FakeIssue, comment: Comment) => ({
  action: "created",
  issue: issueView(issue),
  comment: commentView(issue, comment),
  ...common(issue.repository, comment.author),
});

export const pullRequestEvent = (pull: FakePull, action = "opened") => ({
  action,
  number: pull.number,
  pull_request: pullView(pull),
  ...common(pull.repository, pull.author),
});

export const workflowDispatchEvent = (
  repository: FakeRepository,
  inputs: Record<string, unknown>,
  { sender = "maintainer", branch = "main" } = {},
) => ({ inputs, ref: `refs/heads/${branch}`, ...common(repository, sender) });
