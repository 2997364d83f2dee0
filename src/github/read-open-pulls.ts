import type { GitHub } from "./client.ts";
import { needing } from "./errors.ts";
import { allNodes, type Page, pageInfo } from "./pages.ts";
import { type Author, actor, commentFields, type PullNode, pullFields } from "./read-pull.ts";

export interface OpenPull extends PullNode {
  /** A reply in a thread comes wrapped in a review. */
  reviews: { nodes: { author: Author; submittedAt: string | null }[] };
}

// Each brings up to 100 comments, and GitHub gives up on a query after ten seconds.
const query = `query($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, first: 20, after: $after) {
      nodes {
        ${pullFields} comments(first: 100) { ${commentFields} }
        reviews(last: 100) { nodes { author ${actor} submittedAt } }
      }
      ${pageInfo}
    }
  }
}`;

/** Oldest first. Pass each to `completePull`. */
export async function readOpenPulls(github: GitHub): Promise<OpenPull[]> {
  const page = async (after: string | null) => {
    const answer = github.query<{ repository: { pullRequests: Page<OpenPull> } }>(query, { after });
    return (await needing("pull-requests: write", answer)).repository.pullRequests;
  };
  return allNodes(await page(null), page);
}
