import { parseCommand } from "../../contract/command.ts";
import type { Config } from "../../contract/config.ts";
import { messageOf } from "../../contract/errors.ts";
import { hasLabel, labelOf } from "../../contract/labels.ts";
import { type OpenPull, readOpenPulls } from "../../github/read-open-pulls.ts";
import { completePull, loginOf, type Pull, readPull } from "../../github/read-pull.ts";
import { hasBranch } from "../../github/read-repository.ts";
import { addLabels, removeLabel } from "../../github/write-labels.ts";
import { dispatch } from "../../github/write-runs.ts";
import { markIncomplete } from "../finish.ts";
import type { Job } from "../job.ts";
import { freeLock, isLocked, noticeOn, summaryOf } from "../lock.ts";
import { configOn } from "../pull-request.ts";
import { isAuthorised } from "../trigger/request.ts";
import { activitySince, reasonToWait } from "./queue.ts";

export interface Scan {
  /** The file of the workflow that calls review.yml. */
  workflow: string;
  defaultBranch: string;
  /** The most reruns to start. */
  limit: number;
  dryRun: boolean;
  now: number;
}

export interface Scanned {
  number: number;
  action: "unlocked" | "queued" | "started" | "waiting" | "skipped" | "failed";
  why: string;
}

type Report = (action: Scanned["action"], why: string) => void;

/** Frees dead locks, fills the rerun queue and works it off. A pull request that fails does not stop the others. */
export async function rescan(job: Job, scan: Scan): Promise<Scanned[]> {
  const config = await configOn(job.github, scan.defaultBranch);
  const results: Scanned[] = [];
  for (const node of await readOpenPulls(job.github)) {
    const report: Report = (action, why) => results.push({ number: node.number, action, why });
    const limit = scan.limit - results.filter(({ action }) => action === "started").length;
    await visit(job, { ...scan, limit }, config, node, report).catch((error) => report("failed", messageOf(error)));
  }
  return results;
}

async function visit(job: Job, scan: Scan, config: Config, node: OpenPull, report: Report): Promise<void> {
  const { github } = job;
  const pull = await completePull(github, node);
  const { state } = summaryOf(pull);
  if (await isLocked(github, state)) return;
  if (state.lock || hasLabel(pull, labelOf("review-in-progress", config).name)) {
    if (!scan.dryRun && !(await freeDeadLock(job, pull.number, config))) return;
    report("unlocked", "its run has ended");
  }

  const label = labelOf("ready-for-rerun", config);
  const isQueued = hasLabel(pull, label.name);
  // Its summary is written, but its status may still be the pending one before it, and the scanner may set none.
  const cutShort = state.lock && state.saved?.run === state.lock.run ? "its last run ended early" : undefined;
  const news = activitySince(state, pull.head, repliesOf(pull, node)) ?? cutShort;
  const activity = config.reruns?.queue === false ? undefined : news;
  if (!isQueued && !activity) return;
  const command = pull.comments.find(({ id }) => id === state.started?.comment);
  // A run that refuses its command counts towards no limit, and so would be started again every hour.
  const parsed = command && parseCommand(command.body, config.platforms);
  if (!command || parsed?.kind !== "review" || !(await isAuthorised(github, command))) {
    if (isQueued) report("skipped", "no maintainer's `/review` comment stands on it");
    return;
  }
  if (!isQueued && activity) {
    if (!scan.dryRun) await addLabels(github, pull.number, [label]);
    report("queued", activity);
  }
  const wait = reasonToWait(state, config, scan.now) ?? (scan.limit <= 0 && "this scan has started its share");
  if (wait) return report("waiting", wait);

  // The dispatched run authorises the command again, counts the rerun and takes the label off.
  const branch = parsed.branch && (await hasBranch(github, parsed.branch)) ? parsed.branch : scan.defaultBranch;
  const inputs = { "pull-request": String(pull.number), comment: String(command.id), rerun: "true" };
  if (!scan.dryRun) await dispatch(github, scan.workflow, branch, inputs);
  report("started", activity ?? "it has the label");
}

const repliesOf = ({ author, comments }: Pull, { reviews }: OpenPull) => [
  ...comments.flatMap((each) =>
    each.author === author && !each.ours && !parseCommand(each.body) ? each.createdAt : [],
  ),
  ...reviews.nodes.flatMap((review) => (loginOf(review.author) === author && review.submittedAt) || []),
];

/** Reads again, since a command may have taken the lock over while the scan went on. */
async function freeDeadLock(job: Job, number: number, config: Config): Promise<boolean> {
  const { github } = job;
  const pull = await readPull(github, number);
  const { comment, state } = summaryOf(pull);
  const { lock, saved, started } = state;
  if (await isLocked(github, state)) return false;
  if (!lock || !comment) await removeLabel(github, number, labelOf("review-in-progress", config).name);
  else if (saved?.run === lock.run) await freeLock(github, pull, config, comment.body, state);
  else {
    const notice = { kind: "failed", head: started?.head ?? pull.head, reason: "Its run ended early." } as const;
    await markIncomplete(job, pull, config);
    await freeLock(github, pull, config, noticeOn(job, pull, notice, lock.run), state);
  }
  return true;
}
