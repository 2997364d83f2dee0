import type { ArtifactRef, Ticket } from "../contract/ticket.ts";
import { readDescription } from "../github/read-description.ts";
import { openModels } from "../model/open.ts";
import { catalogue } from "../rules/catalogue.ts";
import { openWorkspace } from "../source/workspace.ts";
import { analyze } from "./analyze.ts";
import { saveBundle } from "./bundle.ts";
import type { Job } from "./job.ts";
import { fetchSides } from "./pull-request.ts";

export async function analyzeJob(job: Job, { number, session, cloneUrl }: Ticket): Promise<ArtifactRef> {
  const workspace = openWorkspace(session, fetchSides(job.github, cloneUrl, session));
  const model = job.models && (await openModels(job.models, session.config)).reviewer;
  const judging = model && { model, description: () => readDescription(job.github, number) };
  return saveBundle(job, { session, draft: await analyze(session, workspace, catalogue, judging) });
}
