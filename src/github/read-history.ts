import type { GitHub } from "./client.ts";
import { needing, unlessMissing } from "./errors.ts";
import { askPull } from "./read-pull.ts";

type Labelled = { labels: { nodes: { name: string }[] } | null };

interface DescribedNode extends Labelled {
  title: string;
  body: string;
  closingIssuesReferences: { nodes: (Labelled | null)[] } | null;
}

const labels = "labels(first: 30) { nodes { name } }";
const describedFields = `title body ${labels} closingIssuesReferences(first: 3) { nodes { ${labels} } }`;

/** With the labels of the issues that it closes. */
function described(node: DescribedNode) {
  const labelled = [node, ...(node.closingIssuesReferences?.nodes ?? [])];
  const names = labelled.flatMap((it) => it?.labels?.nodes.map(({ name }) => name) ?? []);
  return { title: node.title, body: node.body, labels: names };
}

export const readDescribed = async (github: GitHub, number: number) =>
  described(await askPull<DescribedNode>(github, number, describedFields));

/** GitHub ends a query after ten seconds, and walking a file's history is slow. */
const perQuery = 20;

/** Asks one question about a git object for each item, in few queries. */
async function askObjects<Item, Answer>(
  github: GitHub,
  items: readonly Item[],
  question: (item: Item) => [revision: string, fields: string],
): Promise<(Answer | null)[]> {
  const answers: (Answer | null)[] = [];
  for (let start = 0; start < items.length; start += perQuery) {
    const fields = items
      .slice(start, start + perQuery)
      .map(question)
      .map(([revision, fields], index) => `o${index}: object(expression: ${JSON.stringify(revision)}) { ${fields} }`);
    const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(" ")} } }`;
    const { repository } = await github.query<{ repository: Record<string, Answer | null> }>(query, {});
    answers.push(...fields.map((_, index) => repository[`o${index}`] ?? null));
  }
  return answers;
}

export interface FileAt {
  commit: string;
  path: string;
}

/** For each file, the last 100 commits that changed it under that name, newest first. */
export async function readHistories(github: GitHub, files: readonly FileAt[], since: Date): Promise<string[][]> {
  const answers = await askObjects<FileAt, { history: { nodes: { oid: string }[] } }>(github, files, (file) => [
    file.commit,
    `... on Commit { history(first: 100, path: ${JSON.stringify(file.path)}, since: "${since.toISOString()}") { nodes { oid } } }`,
  ]);
  return answers.map((answer) => answer?.history.nodes.map(({ oid }) => oid) ?? []);
}

export const whichExist = async (github: GitHub, files: readonly FileAt[]) =>
  (await askObjects(github, files, ({ commit, path }: FileAt) => [`${commit}:${path}`, "oid"])).map(Boolean);

interface CommitNode {
  oid: string;
  url: string;
  message: string;
  parents: { nodes: { oid: string }[] };
  associatedPullRequests: { nodes: (DescribedNode & { number: number; url: string; merged: boolean })[] } | null;
}

/** Each commit, and the merged pull request that brought it. */
export async function readCommits(github: GitHub, shas: readonly string[]) {
  const fields = `... on Commit { oid url message parents(first: 1) { nodes { oid } }
    associatedPullRequests(first: 2) { nodes { number url merged ${describedFields} } } }`;
  const nodes = await askObjects<string, CommitNode>(github, shas, (sha) => [sha, fields]);
  return nodes
    .filter((node) => node !== null)
    .map(({ oid: sha, url, message, parents, associatedPullRequests }) => {
      // A commit may also belong to a pull request of the repository that this one was forked from.
      const isOurs = (pull: { url: string }) => pull.url.startsWith(url.replace(/commit\/\w+$/, "pull/"));
      const node = associatedPullRequests?.nodes.find((it) => it.merged && isOurs(it));
      const pull = node && { number: node.number, url: node.url, ...described(node) };
      return { sha, url, message, parent: parents.nodes[0]?.oid, pull };
    });
}

/** The first 100 files of a pull request, or 300 of a commit. */
export async function readChangedFiles(github: GitHub, of: number | string) {
  const { at, request } = github;
  if (typeof of === "string") {
    const answer = request("GET /repos/{owner}/{repo}/commits/{ref}", { ...at, ref: of });
    return (await unlessMissing(needing("contents: read", answer)))?.data.files ?? [];
  }
  const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/files";
  const answer = request(route, { ...at, pull_number: of, per_page: 100 });
  return (await unlessMissing(needing("pull-requests: read", answer)))?.data ?? [];
}
