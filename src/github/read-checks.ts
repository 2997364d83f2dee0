import type { GitHub } from "./client.ts";
import { needing, unlessMissing } from "./errors.ts";
import { allItems } from "./pages.ts";

/** The latest attempt of each check in each suite. */
export const readCheckRuns = ({ request, at }: GitHub, ref: string) =>
  allItems(async (page) => {
    const answer = request("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", { ...at, ref, ...page });
    return (await needing("checks: read", answer)).data.check_runs;
  });

export const readWorkflowRuns = ({ request, at }: GitHub, sha: string) =>
  allItems(async (page) => {
    const answer = request("GET /repos/{owner}/{repo}/actions/runs", { ...at, head_sha: sha, ...page });
    return (await needing("actions: read", answer)).data.workflow_runs;
  });

/** The latest of each context. */
export const readStatuses = ({ request, at }: GitHub, ref: string) =>
  allItems(async (page) => {
    const answer = request("GET /repos/{owner}/{repo}/commits/{ref}/status", { ...at, ref, ...page });
    return (await needing("statuses: read", answer)).data.statuses;
  });

/** `sha` and its ancestors, newest first. */
export async function readRecentCommits({ request, at }: GitHub, sha: string, most: number): Promise<string[]> {
  const answer = request("GET /repos/{owner}/{repo}/commits", { ...at, sha, per_page: most });
  return (await needing("contents: read", answer)).data.map((commit) => commit.sha);
}

export async function readFailureAnnotations({ request, at }: GitHub, id: number) {
  const route = "GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations";
  const { data } = await needing("checks: read", request(route, { ...at, check_run_id: id, per_page: 100 }));
  return data
    .filter(({ annotation_level }) => annotation_level === "failure")
    .map(({ path, message }) => ({ file: path, message: message ?? "" }));
}

const maxLogBytes = 16 * 2 ** 20;

/** Undefined for a log that has expired or is too long: a part of one could hide a failure. */
export async function readJobLog({ request, at }: GitHub, id: number): Promise<string | undefined> {
  const parameters = { ...at, job_id: id, request: { parseSuccessResponseBody: false } };
  const answer = request("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", parameters);
  const stream = (await unlessMissing(needing("actions: read", answer)))?.data as AsyncIterable<Uint8Array> | undefined;
  if (!stream) return undefined;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxLogBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
