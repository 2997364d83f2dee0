import { getInput, info, setOutput } from "@actions/core";
import { ArtifactRef, Ticket } from "../contract/ticket.ts";
import { trialJob } from "../stages/contest/jobs.ts";
import { testJob } from "../stages/testing/test-job.ts";
import { jsonInput, runStep } from "./runner/step.ts";

await runStep(async (job) => {
  // A label proves nothing: a self-hosted runner can have any.
  const machine = { hosted: process.env.RUNNER_ENVIRONMENT === "github-hosted", progress: info };
  const [ticket, draft] = [jsonInput("ticket", Ticket), jsonInput("draft", ArtifactRef)];
  const result = getInput("proposals")
    ? trialJob(job, ticket, { draft, proposals: jsonInput("proposals", ArtifactRef) }, machine)
    : testJob(job, ticket, draft, machine);
  setOutput("result", await result);
});
