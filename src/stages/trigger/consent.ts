import { readLastPush } from "../../github/read-pushes.ts";
import { readRun } from "../../github/read-runs.ts";
import type { Job } from "../job.ts";
import { hasTests } from "../testing/prepare.ts";
import type { Situation } from "./work.ts";

/** Why the pull request's code may not run, in words for the summary. Undefined if it may. */
export async function whyNoCode(job: Job, situation: Situation, named: string | undefined) {
  const { request, pull, session } = situation;
  if (request.origin === "rerun" && !session.config.reruns?.["run-tests"]) {
    return "A rerun runs no code unless `reruns.run-tests` is set. A maintainer can comment `/review`.";
  }
  // The author of two commits can make their first digits the same, so only the whole SHA names one.
  if (!pull.fromFork || named === pull.head) return undefined;
  if (hasTests(session.config) && (await wasThereBefore(job, situation))) return undefined;
  return (
    "The fork's code was not run: GitHub has no record that this commit was the head before the command. " +
    `After reading it, a maintainer can comment \`/review ${pull.head}\`.`
  );
}

/** A comment names no commit, and a commit's date is whatever its author likes. */
async function wasThereBefore({ github, run }: Job, { order, pull }: Situation): Promise<boolean> {
  const push = await readLastPush(github, pull.number);
  if (push?.head !== pull.head) return false;
  const ordered = order.comment
    ? pull.comments.find(({ id }) => id === order.comment)?.createdAt
    : (await readRun(github, run))?.createdAt;
  return ordered !== undefined && Date.parse(push.at) < Date.parse(ordered);
}
