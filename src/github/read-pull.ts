import { InputError } from "../contract/errors.ts";
import type { GitHub } from "./client.ts";
import { hasGraphqlError, needing } from "./errors.ts";
import { allNodes, type Page, pageInfo } from "./pages.ts";

/** A comment in the conversation of a pull request. */
export interface Comment {
  id: number;
  nodeId: string;
  /** Whose words these are: the last to edit it, or else its author. Empty for a deleted account. */
  author: string;
  ours: boolean;
  body: string;
  createdAt: string;
}

export interface Pull {
  number: number;
  open: boolean;
  draft: boolean;
  conflicting: boolean;
  fromFork: boolean;
  author: string;
  head: string;
  baseTip: string;
  labels: string[];
  /** Oldest first. */
  comments: Comment[];
}

export type Author = { __typename: string; login: string } | null;
export const actor = "{ __typename login }";

/** As REST and events spell it. GraphQL leaves out "[bot]", and so would make a bot pass for a person of its name. */
export const loginOf = (author: Author) => (author ? author.login + (author.__typename === "Bot" ? "[bot]" : "") : "");

interface CommentNode {
  id: string;
  fullDatabaseId: string;
  author: Author;
  editor: Author;
  viewerDidAuthor: boolean;
  body: string;
  createdAt: string;
}

export interface PullNode {
  number: number;
  state: string;
  isDraft: boolean;
  mergeable: string;
  isCrossRepository: boolean;
  author: Author;
  headRefOid: string;
  baseRefOid: string;
  labels: { nodes: { name: string }[] };
  comments: Page<CommentNode>;
}

export const commentFields = `nodes { id fullDatabaseId author ${actor} editor ${actor} viewerDidAuthor body createdAt }
  ${pageInfo}`;
const comments = `comments(first: 100, after: $after) { ${commentFields} }`;

/** All but the comments. A pull request holds at most 100 labels. */
export const pullFields = `number state isDraft mergeable isCrossRepository author ${actor} headRefOid baseRefOid
  labels(first: 100) { nodes { name } }`;

/** Asks for `fields` of one pull request. A list among them starts at the cursor `$after`. */
export async function askPull<T>(github: GitHub, number: number, fields: string, after?: string | null): Promise<T> {
  const cursor = fields.includes("$after") ? ", $after: String" : "";
  const query = `query($owner: String!, $repo: String!, $number: Int!${cursor}) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${fields} } }
  }`;
  try {
    const answer = github.query<{ repository: { pullRequest: T } }>(query, { number, after });
    return (await needing("pull-requests: read", answer)).repository.pullRequest;
  } catch (error) {
    if (!hasGraphqlError(error, "NOT_FOUND")) throw error;
    throw new InputError(`${github.repository}#${number} is no pull request that this token can see`);
  }
}

export const readPull = async (github: GitHub, number: number): Promise<Pull> =>
  completePull(github, await askPull<PullNode>(github, number, `${pullFields} ${comments}`));

export const readHead = async (github: GitHub, number: number) =>
  (await askPull<{ headRefOid: string }>(github, number, "headRefOid")).headRefOid;

export async function readLabels(github: GitHub, number: number): Promise<string[]> {
  const answer = github.request("GET /repos/{owner}/{repo}/pulls/{pull_number}", { ...github.at, pull_number: number });
  return (await needing("pull-requests: read", answer)).data.labels.map(({ name }) => name);
}

/** Reads the comments that did not fit on the first page. */
export async function completePull(github: GitHub, node: PullNode): Promise<Pull> {
  const more = async (after: string | null) => (await askPull<PullNode>(github, node.number, comments, after)).comments;
  return {
    number: node.number,
    open: node.state === "OPEN",
    draft: node.isDraft,
    conflicting: node.mergeable === "CONFLICTING",
    fromFork: node.isCrossRepository,
    author: loginOf(node.author),
    head: node.headRefOid,
    baseTip: node.baseRefOid,
    labels: node.labels.nodes.map(({ name }) => name),
    comments: (await allNodes(node.comments, more)).map((comment) => ({
      id: Number(comment.fullDatabaseId),
      nodeId: comment.id,
      author: loginOf(comment.editor ?? comment.author),
      ours: comment.viewerDidAuthor,
      body: comment.body,
      createdAt: comment.createdAt,
    })),
  };
}
