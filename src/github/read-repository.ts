import { InputError } from "../contract/errors.ts";
import type { Remote } from "../source/remote.ts";
import { decode } from "../source/tree.ts";
import type { GitHub } from "./client.ts";
import { needing, unlessMissing } from "./errors.ts";

/** As the API gives it, and the payload of most events. */
export interface Repository {
  clone_url: string;
  html_url: string;
  default_branch: string;
}

/** Asks for the permission as it is now. A comment's `author_association` hides private members. */
export async function canWrite(github: GitHub, username: string): Promise<boolean> {
  if (!username) return false;
  const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
  const answer = await unlessMissing(github.request(route, { ...github.at, username }));
  return answer?.data.permission === "admin" || answer?.data.permission === "write";
}

export async function readRepository(github: GitHub): Promise<Repository> {
  return (await github.request("GET /repos/{owner}/{repo}", github.at)).data;
}

export async function mergeBase(github: GitHub, base: string, head: string): Promise<string> {
  const parameters = { ...github.at, basehead: `${base}...${head}`, per_page: 1 };
  const answer = github.request("GET /repos/{owner}/{repo}/compare/{basehead}", parameters);
  return (await needing("contents: read", answer)).data.merge_base_commit.sha;
}

/** The text of a file of at most 1 MB, on a branch. */
export async function readFile(github: GitHub, branch: string, path: string): Promise<string | undefined> {
  const parameters = { ...github.at, path, ref: `refs/heads/${branch}` };
  const answer = github.request("GET /repos/{owner}/{repo}/contents/{path}", parameters);
  const data = (await unlessMissing(needing("contents: read", answer)))?.data;
  if (data === undefined) return undefined;
  if (!("encoding" in data) || data.encoding !== "base64")
    throw new InputError(`${path} is not a file of at most 1 MB`);
  return decode(Buffer.from(data.content, "base64"));
}

export async function hasBranch(github: GitHub, branch: string): Promise<boolean> {
  const answer = github.request("GET /repos/{owner}/{repo}/git/ref/{ref}", { ...github.at, ref: `heads/${branch}` });
  return (await unlessMissing(needing("contents: read", answer))) !== undefined;
}

/** A fork's commits are fetched from the base repository too, by SHA, so no branch name is ever trusted. */
export const remoteOf = ({ token }: GitHub, cloneUrl: string): Remote => ({
  url: cloneUrl,
  authorization: `Basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`,
});
