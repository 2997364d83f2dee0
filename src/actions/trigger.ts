import { setOutput } from "@actions/core";
import { runnerOf } from "../gate/platform.ts";
import { trigger } from "../stages/trigger/trigger.ts";
import { CommandEvent, requestOf } from "./runner/request.ts";
import { readEvent, runStep, variable } from "./runner/step.ts";

await runStep(async (job) => {
  const request = requestOf(variable("GITHUB_EVENT_NAME"), readEvent(CommandEvent));
  const { ticket, redirect, inquiry, cancel } = request ? await trigger(job, request) : {};
  if (ticket) setOutput("ticket", ticket);
  if (ticket) setOutput("runner", JSON.stringify(runnerOf(ticket.session)));
  if (redirect) setOutput("redirect", redirect);
  if (inquiry) setOutput("inquiry", inquiry);
  if (cancel) setOutput("cancel", cancel);
  const other = inquiry ? "checks" : redirect ? "redirect" : cancel ? "cancel" : "none";
  setOutput("work", ticket ? (ticket.resume ? "resume" : "review") : other);
});
