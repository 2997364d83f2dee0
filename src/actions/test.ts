import { info, setOutput } from "@actions/core";
import { ArtifactRef, Ticket } from "../contract/ticket.ts";
import { testJob } from "../stages/testing/test-job.ts";
import { jsonInput, runStep } from "./runner/step.ts";

await runStep(async (job) => {
  // A label proves nothing: a self-hosted runner can have any.
  const machine = { hosted: process.env.RUNNER_ENVIRONMENT === "github-hosted", progress: info };
  setOutput("result", await testJob(job, jsonInput("ticket", Ticket), jsonInput("draft", ArtifactRef), machine));
});
