import type { GitHub } from "./client.ts";
import { needing, unlessMissing } from "./errors.ts";
import { readPull } from "./read-pull.ts";
import { writeOnce } from "./write-once.ts";

const scope = "pull-requests: write";

/** `body` must hold something, such as a marker, that tells it from our earlier comments. */
export function createComment(github: GitHub, number: number, body: string): Promise<void> {
  const route = "POST /repos/{owner}/{repo}/issues/{issue_number}/comments";
  return writeOnce(
    github,
    (options) => needing(scope, github.request(route, { ...github.at, issue_number: number, body, ...options })),
    async () => (await readPull(github, number)).comments.some((comment) => comment.ours && comment.body === body),
  );
}

export async function editComment(github: GitHub, id: number, body: string): Promise<void> {
  const route = "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}";
  await needing(scope, github.request(route, { ...github.at, comment_id: id, body }));
}

export async function deleteComment(github: GitHub, id: number): Promise<void> {
  const route = "DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}";
  await unlessMissing(needing(scope, github.request(route, { ...github.at, comment_id: id })));
}

export async function minimizeComment(github: GitHub, nodeId: string): Promise<void> {
  const mutation = `mutation($id: ID!) {
    minimizeComment(input: { subjectId: $id, classifier: RESOLVED }) { clientMutationId }
  }`;
  await needing(scope, github.graphql(mutation, { id: nodeId }));
}
