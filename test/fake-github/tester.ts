import { getOctokit } from "@actions/github";
import { fakeGitHub } from "./index.ts";
import { SCOPES, type Scopes } from "./state/access.ts";
import type { RepositoryOptions } from "./state/repository.ts";

export const EVERY_SCOPE: Scopes = Object.fromEntries(SCOPES.map((scope) => [scope, "write"]));

/** "line 1" to "line 40", with some lines replaced. */
export const lines = (edits: Record<number, string> = {}) =>
  Array.from({ length: 40 }, (_, index) => `${edits[index + 1] ?? `line ${index + 1}`}\n`).join("");

/** For the fake's own tests: a pull request that changes lines 10 and 30 of a.txt, and Octokit. */
export async function openPull(options: RepositoryOptions = {}) {
  const github = await fakeGitHub();
  const repository = github.createRepository({ files: { "a.txt": lines(), "docs/b é.txt": "b\n" }, ...options });
  const pull = repository.openPull({ files: { "a.txt": lines({ 10: "ten", 30: "thirty" }) } });
  const clientFor = (token: string) => getOctokit(token, { baseUrl: github.apiUrl });
  const octokit = clientFor(repository.token(EVERY_SCOPE));
  const repo = { owner: repository.owner, repo: repository.name };
  const [onPull, onIssue] = [
    { ...repo, pull_number: pull.number },
    { ...repo, issue_number: pull.number },
  ];
  return { github, repository, pull, clientFor, octokit, rest: octokit.rest, repo, onPull, onIssue };
}
