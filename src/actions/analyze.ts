import { setOutput } from "@actions/core";
import { Ticket } from "../contract/ticket.ts";
import { analyzeJob } from "../stages/analyze-job.ts";
import { jsonInput, runStep } from "./runner/step.ts";

await runStep(async (job) => {
  const outputs = await analyzeJob(job, jsonInput("ticket", Ticket));
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
});
