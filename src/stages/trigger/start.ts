import type { Config } from "../../contract/config.ts";
import { InputError } from "../../contract/errors.ts";
import { hasLabel, labelOf } from "../../contract/labels.ts";
import type { State } from "../../contract/state.ts";
import type { Ticket } from "../../contract/ticket.ts";
import type { Pull } from "../../github/read-pull.ts";
import { removeLabel } from "../../github/write-labels.ts";
import { link } from "../../markdown/text.ts";
import { Declined } from "../answer.ts";
import { configPath } from "../config.ts";
import { type Job, runUrl } from "../job.ts";
import { freeLock, isLocked, noticeOn, summaryOf, takeLock } from "../lock.ts";
import { earlierResults } from "./saved-review.ts";
import type { Situation, Work } from "./work.ts";

/** A ticket reaches an action, escaped once more, in one environment variable, and Linux allows those 128 KiB. */
const maxTicketBytes = 80_000;

const busy = (review: string) =>
  new Declined(
    `${review} is under way, so nothing was started. Comment again when it has ended, or \`/review cancel\`.`,
  );

export async function refuseIfLocked(job: Job, state: State): Promise<void> {
  if (state.lock && (await isLocked(job.github, state))) throw busy(link("A review", runUrl(job, state.lock.run)));
}

export async function start(job: Job, situation: Situation, work: Work): Promise<Ticket> {
  const { request, pull } = situation;
  const { options, state, whyNoCode, resume } = work;
  const session = { ...situation.session, options };
  const ticket: Ticket = {
    schemaVersion: 1,
    number: pull.number,
    session,
    cloneUrl: request.cloneUrl,
    mayRunCode: whyNoCode === undefined,
    whyNoCode,
    fromFork: pull.fromFork,
    tested: whyNoCode && !resume ? await earlierResults(job, pull.number, state, session) : undefined,
    testsFailed: state.testsFailed ?? (state.head ? false : undefined),
    waivers: state.waivers,
    overrides: state.overrides,
    ...(resume && { resume }),
  };
  if (Buffer.byteLength(JSON.stringify(ticket)) > maxTicketBytes) {
    throw new InputError(`${configPath} and the waivers may take ${maxTicketBytes / 1000} kB in all, as JSON.`);
  }
  const locked = await takeLock(job, pull, state, session.config);
  if (!locked) throw busy("Another review");
  // GitHub looks for conflicts only once it has been asked, so the first reading may not have known.
  if (session.pullRequest) ticket.session.pullRequest = { ...session.pullRequest, conflicting: locked.conflicting };
  const queued = labelOf("ready-for-rerun", session.config).name;
  if (!resume && hasLabel(pull, queued)) await removeLabel(job.github, pull.number, queued);
  return ticket;
}

/** Takes the lock from a running review, which then posts nothing, or forgets a review that waits. */
export async function cancel(job: Job, pull: Pull, config: Config): Promise<void> {
  const { saved: _saved, waiting, ...state } = summaryOf(pull).state;
  if (!waiting && !(await isLocked(job.github, state))) throw new Declined("No review is running or waiting.");
  const text = noticeOn(job, pull, { kind: "cancelled", head: state.started?.head ?? pull.head });
  await freeLock(job.github, pull, config, text, state);
}
