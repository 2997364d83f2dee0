import { onTestFinished } from "vitest";
import { FakeGitHub } from "./github.ts";

export { issueCommentEvent, pullRequestEvent, workflowDispatchEvent } from "./events.ts";
export type { Fault, LoggedRequest } from "./faults.ts";
export { BOT, type Scopes } from "./state/access.ts";
export type { Run } from "./state/automation.ts";
export type { FakePull } from "./state/pull.ts";
export type { FakeRepository } from "./state/repository.ts";
export { FakeGitHub };

/** A GitHub that lasts as long as the running test, and fails it on traffic that the real one does not describe. */
export async function fakeGitHub(): Promise<FakeGitHub> {
  const github = await FakeGitHub.start();
  onTestFinished(() => github.close());
  return github;
}
