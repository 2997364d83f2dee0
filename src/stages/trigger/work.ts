import type { Config } from "../../contract/config.ts";
import type { ReviewCommand } from "../../contract/review-command.ts";
import type { ReviewOptions, Session } from "../../contract/session.ts";
import type { State } from "../../contract/state.ts";
import type { Resume } from "../../contract/ticket.ts";
import type { Pull } from "../../github/read-pull.ts";
import { commitName } from "../../report/links.ts";
import { Declined } from "../answer.ts";
import { hasLabel } from "../lock.ts";
import { rerunsOfLastDay } from "../rescan/queue.ts";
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
  mayRunCode: boolean;
  resume?: Resume;
}

export function reviewWork(command: ReviewCommand, { request, order, pull, session, state }: Situation): Work {
  const isRerun = request.origin === "rerun";
  const { sha, only, all, branch } = command;
  if (sha && !isRerun && !pull.head.startsWith(sha)) {
    throw new Declined(`The head is ${commitName(pull.head)}, not ${commitName(sha)}, so nothing was started.`);
  }
  const platform = command.platform ?? platformOf(pull, session.config);
  const options = { ...(platform && { platform }), ...(only && { only }), ...(all && { all }) };
  const now = new Date();
  return {
    options,
    // A comment names no commit, so a fork's author could push between the command and this moment.
    mayRunCode: isRerun ? session.config.reruns?.["run-tests"] === true : !pull.fromFork || sha !== undefined,
    state: {
      ...state,
      options: { ...options, ...(branch && { branch }) },
      started: { head: pull.head, at: now.toISOString(), comment: order.comment },
      ...(isRerun && { reruns: [...rerunsOfLastDay(state, now.getTime()), now.toISOString()] }),
    },
  };
}

function platformOf(pull: Pull, config: Config): string | undefined {
  const platforms = Object.entries(config.platforms ?? {});
  const labelled = platforms.find(([, { labels }]) => labels?.some((label) => hasLabel(pull, label)));
  return (labelled ?? platforms.find(([, platform]) => platform.default) ?? platforms[0])?.[0];
}
