import type { ReviewCommand } from "../../contract/review-command.ts";
import type { ReviewOptions, Session } from "../../contract/session.ts";
import type { State } from "../../contract/state.ts";
import type { Resume } from "../../contract/ticket.ts";
import { choosePlatform } from "../../gate/platform.ts";
import type { Pull } from "../../github/read-pull.ts";
import { commitName } from "../../report/links.ts";
import { Declined } from "../answer.ts";
import type { Job } from "../job.ts";
import { rerunsOfLastDay } from "../rescan/queue.ts";
import { whyNoCode } from "./consent.ts";
import type { Order, Request } from "./request.ts";
import type { Rulings } from "./rulings.ts";

/** What is known when a command is weighed. */
export interface Situation {
  request: Request;
  order: Order;
  pull: Pull;
  /** As the pull request is now, and still without options. */
  session: Session;
  /** Its rulings have been checked. */
  state: State & Rulings;
}

/** What a command asks of the later jobs, and the state with which it takes the lock. */
export interface Work {
  options: ReviewOptions;
  state: State & Rulings;
  /** Absent if the pull request's code may run. */
  whyNoCode: string | undefined;
  resume?: Resume;
}

export async function reviewWork(job: Job, command: ReviewCommand, situation: Situation): Promise<Work> {
  const { request, order, pull, session, state } = situation;
  const isRerun = request.origin === "rerun";
  const { sha, only, all, branch } = command;
  if (sha && !isRerun && !pull.head.startsWith(sha)) {
    throw new Declined(`The head is ${commitName(pull.head)}, not ${commitName(sha)}, so nothing was started.`);
  }
  const platform = command.platform ?? choosePlatform(session.config, undefined, pull.labels);
  const options = { ...(platform && { platform }), ...(only && { only }), ...(all && { all }) };
  const now = new Date();
  return {
    options,
    whyNoCode: await whyNoCode(job, situation, sha),
    state: {
      ...state,
      options: { ...options, ...(branch && { branch }) },
      started: { head: pull.head, at: now.toISOString(), comment: order.comment },
      ...(isRerun && { reruns: [...rerunsOfLastDay(state, now.getTime()), now.toISOString()] }),
    },
  };
}
