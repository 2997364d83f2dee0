import type { Config } from "../contract/config.ts";
import { InputError, messageOf } from "../contract/errors.ts";
import type { PullText } from "../contract/rewording.ts";
import type { ReviewOptions, Session } from "../contract/session.ts";
import { commitsOf } from "../contract/sides.ts";
import { connectionFor, GitHub } from "../github/client.ts";
import { isFailedRequest, statusOf } from "../github/errors.ts";
import { readDescription, readText } from "../github/read-description.ts";
import { type Pull, readHead, readPull } from "../github/read-pull.ts";
import { mergeBase, readFile, readRepository, remoteOf } from "../github/read-repository.ts";
import { personalToken, serverHost } from "../github/token.ts";
import type { Git } from "../source/git.ts";
import { fetchCommits } from "../source/remote.ts";
import { configPath, parseConfig } from "./config.ts";

export interface OpenedPullRequest {
  session: Session;
  github: GitHub;
  git: Git;
  currentHead: () => Promise<string>;
  description: () => Promise<string>;
  text: () => Promise<PullText>;
}

/** Pins a pull request and fetches its two commits, with the token of the person at this machine. It only reads. */
export function openPullRequest(
  { host, repository, number }: { host?: string; repository: string; number: number },
  options: ReviewOptions,
): Promise<OpenedPullRequest> {
  // An address never chooses where the token goes, and a namesake on another server is not what was asked for.
  if (host && host.toLowerCase() !== serverHost()) {
    const remedy = /^github\.com$/i.test(host) ? "unset GITHUB_API_URL" : "set GITHUB_API_URL to that server's API";
    throw new InputError(`Requests go to ${serverHost()}. For ${host}, ${remedy}.`);
  }
  return asPerson(repository, async (github) => {
    const pull = await readPull(github, number);
    const { clone_url, default_branch } = await readRepository(github);
    const session = await sessionOf(github, pull, options, await configOn(github, default_branch));
    return {
      session,
      github,
      git: fetchSides(github, clone_url, session),
      currentHead: () => readHead(github, number),
      description: () => readDescription(github, number),
      text: () => readText(github, number),
    };
  });
}

/** Runs `work` with a person's token. A failed request becomes a message for that person. */
export async function asPerson<T>(repository: string, work: (github: GitHub) => Promise<T>): Promise<T> {
  try {
    return await work(new GitHub(repository, connectionFor(personalToken())));
  } catch (error) {
    if (!isFailedRequest(error)) throw error;
    const advice = statusOf(error) === 401 ? " Check GH_TOKEN, GITHUB_TOKEN or `gh auth status`." : "";
    throw new InputError(`A request to GitHub failed: ${messageOf(error)}.${advice}`, { cause: error });
  }
}

/** Never pass the pull request's own branch. */
export async function configOn(github: GitHub, branch: string): Promise<Config> {
  const text = await readFile(github, branch, configPath);
  return text === undefined ? {} : parseConfig(text, configPath);
}

export async function sessionOf(github: GitHub, pull: Pull, options: ReviewOptions, config: Config): Promise<Session> {
  const { number, labels, draft, conflicting } = pull;
  return {
    ...(await sessionOfCommits(github, pull, options, config)),
    pullRequest: { repository: github.repository, number, labels, draft, conflicting },
  };
}

export async function sessionOfCommits(
  github: GitHub,
  { head, baseTip }: Pick<Pull, "head" | "baseTip">,
  options: ReviewOptions,
  config: Config,
): Promise<Session> {
  return {
    schemaVersion: 1,
    command: "review",
    head: { kind: "commit", sha: head },
    base: { kind: "commit", sha: await mergeBase(github, baseTip, head) },
    options,
    config,
  };
}

export const fetchSides = (github: GitHub, cloneUrl: string, session: Session): Git =>
  fetchCommits(remoteOf(github, cloneUrl), Object.values(commitsOf(session)));
