import { statusContext } from "../contract/defaults.ts";
import type { GitHub } from "./client.ts";
import { needing } from "./errors.ts";
import { allItems } from "./pages.ts";
import { askPull } from "./read-pull.ts";

/** Every status that Countersign has set on a commit, newest first. Nobody can edit or delete one. */
export async function readOurStatuses({ request, at }: GitHub, ref: string) {
  const statuses = await allItems(async (page) => {
    const answer = request("GET /repos/{owner}/{repo}/commits/{ref}/statuses", { ...at, ref, ...page });
    return (await needing("statuses: read", answer)).data;
  });
  return statuses.filter(({ context }) => context === statusContext);
}

type Commit = { oid: string; status: { context: { createdAt: string } | null } | null } | null;

interface Commits {
  commits: { nodes: { commit: Commit }[] };
  timelineItems: { nodes: { beforeCommit: Commit }[] };
}

const commit = `{ oid status { context(name: "${statusContext}") { createdAt } } }`;
const commitFields = `commits(last: 100) { nodes { commit ${commit} } }
  timelineItems(last: 100, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
    nodes { ... on HeadRefForcePushedEvent { beforeCommit ${commit} } }
  }`;

/** The pull request's commits that have our status, and the heads that were force-pushed away: the last reviewed first. */
export async function readReviewedCommits(github: GitHub, number: number): Promise<string[]> {
  const { commits, timelineItems } = await askPull<Commits>(github, number, commitFields);
  const all = [...commits.nodes.map((node) => node.commit), ...timelineItems.nodes.map((node) => node.beforeCommit)];
  const reviewed = all.flatMap((each) => (each?.status?.context ? { ...each.status.context, sha: each.oid } : []));
  return [...new Set(reviewed.sort((a, b) => b.createdAt.localeCompare(a.createdAt)).map(({ sha }) => sha))];
}
