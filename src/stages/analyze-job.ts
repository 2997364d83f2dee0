import { hasCodeFix } from "../candidates/yardstick.ts";
import type { ArtifactRef, Ticket } from "../contract/ticket.ts";
import { readDescription } from "../github/read-description.ts";
import { openModels } from "../model/open.ts";
import { catalogue } from "../rules/catalogue.ts";
import { openWorkspace } from "../source/workspace.ts";
import { analyze } from "./analyze.ts";
import { saveBundle } from "./bundle.ts";
import { type Job, modelMinutes } from "./job.ts";
import { fetchSides } from "./pull-request.ts";
import { prepareTests } from "./testing/prepare.ts";

/** Returns the job's outputs. */
export async function analyzeJob(
  job: Job,
  ticket: Ticket,
): Promise<{ draft: ArtifactRef; test: boolean; propose: boolean }> {
  const { number, session, cloneUrl } = ticket;
  const git = fetchSides(job.github, cloneUrl, session);
  const testing = await prepareTests(job, ticket, git);
  const model =
    job.models && (await openModels(job.models, session.config, { minutes: modelMinutes.analyze })).reviewer;
  const judging = model && { model, description: () => readDescription(job.github, number) };
  const draft = await analyze(session, openWorkspace(session, git), catalogue, judging);
  const propose = !!model && ticket.mayRunCode && !!testing && hasCodeFix(testing.gate);
  return { draft: await saveBundle(job, { session, draft, testing }), test: testing?.awaited ?? false, propose };
}
