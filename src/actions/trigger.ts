import { setOutput } from "@actions/core";
import { trigger } from "../stages/trigger/trigger.ts";
import { CommandEvent, requestOf } from "./runner/request.ts";
import { readEvent, runStep, variable } from "./runner/step.ts";

await runStep(async (job) => {
  const request = requestOf(variable("GITHUB_EVENT_NAME"), readEvent(CommandEvent));
  const { ticket, redirect } = request ? await trigger(job, request) : {};
  if (ticket) setOutput("ticket", ticket);
  if (redirect) setOutput("redirect", redirect);
  setOutput("work", ticket ? (ticket.resume ? "resume" : "review") : redirect ? "redirect" : "none");
});
