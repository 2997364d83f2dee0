import { getInput, setOutput } from "@actions/core";
import { Inquiry, Ticket } from "../contract/ticket.ts";
import { analyzeJob } from "../stages/analyze-job.ts";
import { analyzeChecks } from "../stages/checks/analyze.ts";
import { jsonInput, runStep } from "./runner/step.ts";

await runStep(async (job) => {
  const outputs = getInput("inquiry")
    ? await analyzeChecks(job, jsonInput("inquiry", Inquiry))
    : await analyzeJob(job, jsonInput("ticket", Ticket));
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
});
