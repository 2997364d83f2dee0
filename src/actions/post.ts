import { getInput, setOutput } from "@actions/core";
import { ArtifactRef, Inquiry, Ticket } from "../contract/ticket.ts";
import { postChecks } from "../stages/checks/post.ts";
import { finish } from "../stages/finish.ts";
import { post } from "../stages/post/post.ts";
import { endingOf, Jobs } from "./runner/ending.ts";
import { CommandEvent, requestOf } from "./runner/request.ts";
import { jsonInput, readEvent, runStep, variable } from "./runner/step.ts";

await runStep(async (job) => {
  if (getInput("inquiry")) return postChecks(job, jsonInput("inquiry", Inquiry), jsonInput("checks", ArtifactRef));
  if (!getInput("finish")) {
    const needs = jsonInput("needs", Jobs);
    return setOutput("resolve", await post(job, jsonInput("ticket", Ticket), jsonInput("review", ArtifactRef), needs));
  }
  // From the event: a trigger that was killed leaves a lock and no outputs.
  const request = requestOf(variable("GITHUB_EVENT_NAME"), readEvent(CommandEvent));
  if (request) await finish(job, { ...request, ...endingOf(jsonInput("finish", Jobs)) });
});
