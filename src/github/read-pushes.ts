import type { GitHub } from "./client.ts";
import { isRefusal } from "./errors.ts";
import { askPull } from "./read-pull.ts";

interface HeadNode {
  headRefName: string;
  headRepository: { name: string; owner: { login: string } } | null;
}

/**
 * The last change to a pull request's branch, by GitHub's own clock. Undefined where the token cannot see the
 * branch's repository, as with a private fork.
 */
export async function readLastPush(github: GitHub, number: number): Promise<{ head: string; at: string } | undefined> {
  try {
    const fields = "headRefName headRepository { name owner { login } }";
    const { headRefName, headRepository } = await askPull<HeadNode>(github, number, fields);
    if (!headRepository) return undefined;
    const at = { owner: headRepository.owner.login, repo: headRepository.name };
    const parameters = { ...at, ref: `refs/heads/${headRefName}`, per_page: 1 };
    const [last] = (await github.request("GET /repos/{owner}/{repo}/activity", parameters)).data;
    return last && { head: last.after, at: last.timestamp };
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
