import { getInput, setOutput } from "@actions/core";
import { Inquiry, Ticket } from "../contract/ticket.ts";
import { analyzeJob } from "../stages/analyze-job.ts";
import { analyzeChecks } from "../stages/checks/analyze.ts";
import { proposeJob } from "../stages/contest/jobs.ts";
import type { Job } from "../stages/job.ts";
import { Jobs } from "./runner/ending.ts";
import { jsonInput, runStep } from "./runner/step.ts";

function work(job: Job): Promise<object> {
  if (getInput("inquiry")) return analyzeChecks(job, jsonInput("inquiry", Inquiry));
  const ticket = jsonInput("ticket", Ticket);
  return getInput("propose") ? proposeJob(job, ticket, jsonInput("propose", Jobs)) : analyzeJob(job, ticket);
}

await runStep(async (job) => {
  for (const [name, value] of Object.entries(await work(job))) setOutput(name, value);
});
