import { setOutput, summary } from "@actions/core";
import { ArtifactRef, Ticket } from "../contract/ticket.ts";
import { planToMarkdown } from "../report/plan-markdown.ts";
import { criticJob } from "../stages/critic-job.ts";
import { jsonInput, runStep } from "./runner/step.ts";

await runStep(async (job) => {
  const ticket = jsonInput("ticket", Ticket);
  const { saved, plan, awaitsTests } = await criticJob(
    job,
    ticket,
    ticket.resume?.saved ?? jsonInput("draft", ArtifactRef),
  );
  if (awaitsTests) summary.addRaw("This plan was made before the tests ended. The post job adds their results.\n\n");
  await summary.addRaw(planToMarkdown(plan)).write();
  setOutput("review", saved);
});
