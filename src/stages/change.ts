import type { ReviewOptions, Session } from "../contract/session.ts";
import { isRefusal } from "../github/errors.ts";
import { readLabels } from "../github/read-pull.ts";
import type { Repository } from "../github/read-repository.ts";
import type { Job } from "./job.ts";
import { configOn, fetchSides, sessionOfCommits } from "./pull-request.ts";
import { type Reviewing, runReview } from "./review.ts";

/** The commits that a `pull_request` or `merge_group` event names. */
export interface Change {
  head: string;
  baseTip: string;
  /** A merge group's event has no labels, so they are asked for. */
  pull?: { number: number; draft: boolean; labels?: string[] };
}

/** Reviews with a token that can read contents and nothing else. A check belongs to its commit, so no head can move. */
export async function reviewChange(
  job: Job,
  repository: Repository,
  change: Change,
  options: ReviewOptions,
): Promise<{ session: Session; reviewing: Reviewing }> {
  const { github } = job;
  const session = await sessionOfCommits(github, change, options, await configOn(github, repository.default_branch));
  if (change.pull) {
    const { number, draft, labels = await labelsOf(job, number) } = change.pull;
    session.pullRequest = { repository: github.repository, number, labels, draft, conflicting: false };
  }
  return { session, reviewing: await runReview(session, { git: fetchSides(github, repository.clone_url, session) }) };
}

async function labelsOf({ github, warn }: Job, number: number): Promise<string[]> {
  try {
    return await readLabels(github, number);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    warn(
      "A label cannot waive a breaking change here. Add `pull-requests: read` under `permissions:` in the workflow.",
    );
    return [];
  }
}
