import { setOutput, summary } from "@actions/core";
import { ArtifactRef, Ticket } from "../contract/ticket.ts";
import { planToMarkdown } from "../report/plan-markdown.ts";
import { criticJob } from "../stages/critic-job.ts";
import { jsonInput, runStep } from "./runner/step.ts";

await runStep(async (job) => {
  const ticket = jsonInput("ticket", Ticket);
  const { saved, plan } = await criticJob(job, ticket, ticket.resume?.saved ?? jsonInput("draft", ArtifactRef));
  await summary.addRaw(planToMarkdown(plan)).write();
  setOutput("review", saved);
});
