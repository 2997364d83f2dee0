import { parseCommand } from "../../contract/command.ts";
import { InputError, messageOf } from "../../contract/errors.ts";
import type { Inquiry, Redirect, Ticket } from "../../contract/ticket.ts";
import type { Pull } from "../../github/read-pull.ts";
import { hasBranch } from "../../github/read-repository.ts";
import { minimizeComment } from "../../github/write-comments.ts";
import { code, link, prose } from "../../markdown/text.ts";
import { helpBody } from "../../report/notices.ts";
import { answer, Declined } from "../answer.ts";
import { type Job, runUrl } from "../job.ts";
import { summaryOf } from "../lock.ts";
import { configOn, sessionOf } from "../pull-request.ts";
import { authorise, type Order, type Request } from "./request.ts";
import { resumeWork } from "./resume.ts";
import { commandedRulings, standingRulings } from "./rulings.ts";
import { cancel, refuseIfLocked, start } from "./start.ts";
import { reviewWork } from "./work.ts";

/** With none of these, the later jobs have nothing to do. */
export interface Triggered {
  ticket?: Ticket;
  redirect?: Redirect;
  inquiry?: Inquiry;
  /** This job may set no status, so the last one ends the pending one. */
  cancel?: true;
}

/** Parses, authorises, pins and locks. An outsider gets no answer; a maintainer always learns why nothing started. */
export async function trigger(job: Job, request: Request): Promise<Triggered> {
  const authorised = await authorise(job.github, request);
  if (!authorised) return {};
  const { order, pull } = authorised;
  const warn = (error: unknown) => job.warn(messageOf(error));
  // A rerun's command is an old one, and nobody waits for its answer.
  const comment = request.origin === "rerun" ? undefined : order.comment;
  try {
    const triggered = await obey(job, request, order, pull);
    const handled = pull.comments.find(({ id }) => id === comment && !triggered.redirect);
    if (handled) await minimizeComment(job.github, handled.nodeId).catch(warn);
    return triggered;
  } catch (error) {
    if (error instanceof Declined) {
      if (comment) await answer(job.github, pull, comment, error.message);
      else if (request.origin === "rerun") warn(error);
      else throw new InputError(error.message);
      // A pending status may have outlived its summary, or the run that was to end it.
      return comment && parseCommand(order.body)?.kind === "cancel" ? { cancel: true } : {};
    }
    const cause = error instanceof InputError ? prose(error.message) : `See ${link("the run", runUrl(job, job.run))}.`;
    if (comment) await answer(job.github, pull, comment, `Nothing was started. ${cause}`).catch(warn);
    throw error;
  }
}

async function obey(job: Job, request: Request, order: Order, pull: Pull): Promise<Triggered> {
  const { github } = job;
  const config = await configOn(github, request.branch);
  const command = parseCommand(order.body, config.platforms);
  if (command?.kind === "invalid") throw new Declined(command.answer);
  if (!command || (request.origin !== "comment" && command.kind !== "review")) {
    throw new Declined("A dispatched run can only start a review.");
  }
  if (command.kind === "help") throw new Declined(helpBody);
  if (command.kind === "cancel") return cancel(job, pull, config).then(() => ({ cancel: true }));
  if (!pull.open) throw new Declined("This pull request is closed, so nothing was started.");
  if (command.kind === "tests" && order.comment) {
    const { number, head, baseTip } = pull;
    return { inquiry: { number, command: order.comment, head, baseTip, cloneUrl: request.cloneUrl } };
  }

  if (command.kind === "review" && request.origin === "comment" && order.comment) {
    const { branch, malformedBranch } = command;
    if (branch && branch !== request.branch) {
      if (await hasBranch(github, branch)) return { redirect: { branch, comment: order.comment } };
      throw new Declined(`This repository has no branch ${code(branch)}, so nothing was started.`);
    }
    if (malformedBranch) {
      await answer(github, pull, order.comment, `\`-b\` names no usable branch, so ${code(request.branch)} is used.`);
    }
  }

  const stored = summaryOf(pull).state;
  await refuseIfLocked(job, stored);
  // A state that knows of no review is new, though the pull request may not be: its summary can be deleted.
  const rulings = stored.started || stored.head ? stored : commandedRulings(pull);
  const state = { ...stored, ...(await standingRulings(github, pull, rulings)) };
  const situation = { request, order, pull, state, session: await sessionOf(github, pull, {}, config) };
  const work = await (command.kind === "review"
    ? reviewWork(job, command, situation)
    : resumeWork(job, command, situation));
  return { ticket: await start(job, situation, work) };
}
