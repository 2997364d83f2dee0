import type { ArtifactRef, Ticket } from "../contract/ticket.ts";
import { openWorkspace } from "../source/workspace.ts";
import { analyze } from "./analyze.ts";
import { saveBundle } from "./bundle.ts";
import type { Job } from "./job.ts";
import { fetchSides } from "./pull-request.ts";

export async function analyzeJob(job: Job, { session, cloneUrl }: Ticket): Promise<ArtifactRef> {
  const workspace = openWorkspace(session, fetchSides(job.github, cloneUrl, session));
  return saveBundle(job, { session, draft: await analyze(session, workspace) });
}
