import { getInput, setOutput, summary } from "@actions/core";
import { ArtifactRef, Ticket } from "../contract/ticket.ts";
import { planToMarkdown } from "../report/plan-markdown.ts";
import { criticJob } from "../stages/critic-job.ts";
import { jsonInput, runStep } from "./runner/step.ts";

await runStep(async (job) => {
  const draft = getInput("draft") ? jsonInput("draft", ArtifactRef) : undefined;
  const { saved, plan } = await criticJob(job, jsonInput("ticket", Ticket), draft);
  await summary.addRaw(planToMarkdown(plan)).write();
  setOutput("review", saved);
});
