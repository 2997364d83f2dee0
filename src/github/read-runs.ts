import type { GitHub } from "./client.ts";
import { needing, unlessMissing } from "./errors.ts";

export interface Run {
  attempt: number;
  ended: boolean;
  event: string;
  /** Of the first attempt. */
  createdAt: string;
  /** The calling workflow's file, from the repository's root. */
  workflow: string;
}

export async function readRun(github: GitHub, id: number): Promise<Run | undefined> {
  const answer = github.request("GET /repos/{owner}/{repo}/actions/runs/{run_id}", { ...github.at, run_id: id });
  const run = (await unlessMissing(needing("actions: read", answer)))?.data;
  if (!run) return undefined;
  const [workflow = ""] = run.path.split("@");
  return {
    attempt: run.run_attempt ?? 1,
    ended: run.status === "completed",
    event: run.event,
    createdAt: run.created_at,
    workflow,
  };
}

/** The run that made an artifact; undefined when the artifact has expired. */
export async function runOfArtifact(github: GitHub, id: number): Promise<number | undefined> {
  const route = "GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}";
  const answer = github.request(route, { ...github.at, artifact_id: id });
  const artifact = (await unlessMissing(needing("actions: read", answer)))?.data;
  return artifact?.expired ? undefined : artifact?.workflow_run?.id;
}
