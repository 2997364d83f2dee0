import type { Config } from "../contract/config.ts";
import { InputError, messageOf, unusableDraft } from "../contract/errors.ts";
import { hasLabel, labelOf } from "../contract/labels.ts";
import { eventMarker } from "../contract/marker.ts";
import { shaOf } from "../contract/sides.ts";
import type { ArtifactRef, Inquiry, Redirect, Ticket } from "../contract/ticket.ts";
import { refusalOf } from "../github/errors.ts";
import { type Pull, readPull } from "../github/read-pull.ts";
import { readRun } from "../github/read-runs.ts";
import { readOurReviews } from "../github/read-threads.ts";
import { addLabels, removeLabel } from "../github/write-labels.ts";
import { dismissReview } from "../github/write-reviews.ts";
import { dispatch, setStatus } from "../github/write-runs.ts";
import { code, link, prose } from "../markdown/text.ts";
import { withNotes } from "../report/notes.ts";
import { type Notice, noticeStatus } from "../report/notices.ts";
import { answer } from "./answer.ts";
import { type Job, runUrl } from "./job.ts";
import { freeLock, noticeOn, summaryOf } from "./lock.ts";
import { endPending, mayBePending } from "./pending.ts";
import { resolveThreads } from "./post/resolve.ts";
import { configOn } from "./pull-request.ts";

/** What the earlier jobs left. Any of it may be missing: they may have been killed. */
export interface Ending {
  number: number;
  /** Whose config applies. */
  branch: string;
  ticket?: Ticket;
  redirect?: Redirect;
  inquiry?: Inquiry;
  cancel?: boolean;
  draft?: ArtifactRef;
  tests?: ArtifactRef;
  /** Present when the post job succeeded. */
  resolve?: string[];
  /** The job that failed or was cancelled. `problem` is there when it could name the cause. */
  stopped?: { job: string; cancelled: boolean; problem?: string };
}

/** Resolves threads, says what failed, and frees the lock if this run holds it. */
export async function finish(job: Job, ending: Ending): Promise<void> {
  const { github } = job;
  if (ending.inquiry) return endInquiry(job, ending.inquiry, ending.stopped);
  const pull = await readPull(github, ending.number);
  if (ending.redirect) return redirect(job, pull, ending.redirect);
  if (ending.cancel) return endWait(job, pull);
  const { comment, state } = summaryOf(pull);
  // A summary that was deleted during the run took the lock with it, but not the label.
  if (comment ? state.lock?.run !== job.run : !ending.ticket) return;
  const config = ending.ticket?.session.config ?? (await configOn(github, ending.branch));
  if (ending.resolve) {
    const notes = await resolveThreads(github, ending.resolve);
    if (!comment) return removeLabel(github, pull.number, labelOf("review-in-progress", config).name);
    return freeLock(github, pull, config, withNotes(comment.body, notes), state);
  }

  const notice = noticeFor(ending, shaOf(ending.ticket?.session.head) ?? state.started?.head ?? pull.head);
  const handOff = notice.kind === "awaiting-handoff" && {
    saved: ending.draft,
    tests: ending.tests,
    waiting: "verdict",
  };
  try {
    await setStatus(github, notice.head, noticeStatus[notice.kind], runUrl(job, job.run));
    await markIncomplete(job, pull, config);
  } finally {
    await freeLock(github, pull, config, noticeOn(job, pull, notice), { ...state, ...handOff });
  }
}

function noticeFor({ stopped, draft }: Ending, head: string): Notice {
  if (stopped?.cancelled) return { kind: "cancelled", head };
  const { job = "post", problem } = stopped ?? {};
  if (job === "critic" && draft && !problem?.startsWith(unusableDraft)) {
    return { kind: "awaiting-handoff", head, notes: problem ? [problem] : [] };
  }
  return { kind: "failed", head, reason: `The ${job} job failed.${problem ? ` ${problem}` : ""}` };
}

/** A request for changes outlives a review that did not finish; an approval does not. */
export async function markIncomplete({ github }: Job, pull: Pull, config: Config): Promise<void> {
  const past = config.approve ? await readOurReviews(github, pull.number) : [];
  for (const { id } of past.filter(({ event, body }) => event === "APPROVE" && eventMarker.read(body))) {
    const message = "This approval no longer holds: a later review did not finish.";
    await refusalOf(dismissReview(github, pull, { review: id, message }));
  }
  const approved = labelOf("approved", config).name;
  if (hasLabel(pull, approved)) await removeLabel(github, pull.number, approved);
  if (!hasLabel(pull, labelOf("changes-requested", config).name)) {
    await addLabels(github, pull.number, [labelOf("review-incomplete", config)]);
  }
}

async function endWait(job: Job, pull: Pull): Promise<void> {
  const { state } = summaryOf(pull);
  // Cancelling drops the saved review, so this one was not cancelled.
  if (state.saved && mayBePending(state)) return;
  for (const sha of new Set([state.head ?? pull.head, pull.head])) await endPending(job, sha, noticeStatus.cancelled);
}

async function endInquiry(job: Job, { number, command }: Inquiry, stopped: Ending["stopped"]): Promise<void> {
  if (!stopped) return;
  const cause = stopped.problem ? prose(stopped.problem, 400) : `See ${link("the run", runUrl(job, job.run))}.`;
  await answer(job.github, await readPull(job.github, number), command, `The checks were not looked at. ${cause}`);
}

async function redirect({ github, run }: Job, pull: Pull, { branch, comment }: Redirect): Promise<void> {
  try {
    const own = await readRun(github, run);
    if (!own) throw new InputError("GitHub does not know this run.");
    await dispatch(github, own.workflow, branch, { "pull-request": String(pull.number), comment: String(comment) });
  } catch (error) {
    await answer(github, pull, comment, `No run was started on ${code(branch)}. ${prose(messageOf(error), 400)}`);
    throw error;
  }
}
