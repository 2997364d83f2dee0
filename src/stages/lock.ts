import type { Config } from "../contract/config.ts";
import { hasLabel, labelOf } from "../contract/labels.ts";
import { reviewStateMarker } from "../contract/marker.ts";
import type { State } from "../contract/state.ts";
import { emptyState, readState, replaceState } from "../contract/state-marker.ts";
import type { GitHub } from "../github/client.ts";
import { type Comment, type Pull, readPull } from "../github/read-pull.ts";
import { readRun } from "../github/read-runs.ts";
import { createComment, deleteComment, editComment } from "../github/write-comments.ts";
import { addLabels, removeLabel } from "../github/write-labels.ts";
import { type Notice, noticeBody } from "../report/notices.ts";
import { type Job, runUrl } from "./job.ts";

const isSummary = (comment: Comment) => readState(comment) !== undefined;

/** Should two runs each have created a summary, the older counts. */
export function summaryOf(pull: Pull): { comment: Comment | undefined; state: State } {
  const comment = pull.comments.find(isSummary);
  return { comment, state: (comment && readState(comment)) ?? emptyState };
}

export async function writeSummary(github: GitHub, pull: Pull, body: string): Promise<void> {
  const { comment } = summaryOf(pull);
  if (!comment) await createComment(github, pull.number, body);
  else if (comment.body !== body) await editComment(github, comment.id, body);
}

export const noticeOn = (job: Job, { number }: Pull, notice: Notice, run = job.run) =>
  noticeBody(notice, {
    pullRequest: { repository: job.github.repository, number },
    state: emptyState,
    links: { run: runUrl(job, run) },
  });

/** A lock lasts as long as the attempt that took it. */
export async function isLocked(github: GitHub, { lock }: State): Promise<boolean> {
  const run = lock && (await readRun(github, lock.run));
  return run !== undefined && !run.ended && run.attempt === lock?.attempt;
}

export function ownsLock({ run, attempt }: Job, pull: Pull): boolean {
  const { lock } = summaryOf(pull).state;
  return lock?.run === run && lock.attempt === attempt;
}

/**
 * Writes `state` with this run's lock, which must be free. Gives the pull request as read back, if the lock is ours.
 * GitHub has no compare-and-swap: the trigger job's concurrency group keeps two writers apart, and should it not,
 * only the last of them passes the check before posting.
 */
export async function takeLock(job: Job, pull: Pull, state: State, config: Config): Promise<Pull | undefined> {
  const { github, run, attempt } = job;
  const earlier = summaryOf(pull).comment?.body;
  // The last review stays in view until there is a new one.
  const isReview = earlier !== undefined && reviewStateMarker.read(earlier)?.["critic-mode"] !== "pending";
  const text = isReview ? earlier : noticeOn(job, pull, { kind: "in-progress", head: pull.head });
  await writeSummary(github, pull, replaceState(text, { ...state, lock: { run, attempt } }));
  await addLabels(github, pull.number, [labelOf("review-in-progress", config)]);
  const after = await readPull(github, pull.number);
  for (const { id } of after.comments.filter(isSummary).slice(1)) await deleteComment(github, id);
  return ownsLock(job, after) ? after : undefined;
}

/** The label goes first: once the lock is free, a label may be the next run's. */
export async function freeLock(
  github: GitHub,
  pull: Pull,
  config: Config,
  text: string,
  { lock: _freed, ...state }: State,
): Promise<void> {
  const { name } = labelOf("review-in-progress", config);
  if (hasLabel(pull, name)) await removeLabel(github, pull.number, name);
  await writeSummary(github, pull, replaceState(text, state));
}
