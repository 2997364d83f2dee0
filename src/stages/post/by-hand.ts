import type { Draft } from "../../contract/draft.ts";
import { InputError, messageOf } from "../../contract/errors.ts";
import { hasLabel, labelOf } from "../../contract/labels.ts";
import type { Plan } from "../../contract/plan.ts";
import type { Review } from "../../contract/review.ts";
import type { PullRequestRef, Session } from "../../contract/session.ts";
import { commitsOf, hasSameCommits } from "../../contract/sides.ts";
import { emptyState, replaceState } from "../../contract/state-marker.ts";
import { withOverrides } from "../../critic/override.ts";
import type { GitHub } from "../../github/client.ts";
import { refusalOf, unlessRefused } from "../../github/errors.ts";
import { readPull } from "../../github/read-pull.ts";
import { readRepository } from "../../github/read-repository.ts";
import { readOurReviews, readThreads } from "../../github/read-threads.ts";
import { setStatus } from "../../github/write-runs.ts";
import type { PlanOptions } from "../../plan/inputs.ts";
import { standingOptions, testOptions } from "../../plan/testing.ts";
import { testedBy } from "../../report/gate-markdown.ts";
import { withNotes } from "../../report/notes.ts";
import { openSides } from "../../source/workspace.ts";
import { writeSummary } from "../lock.ts";
import { planPosting } from "../plan.ts";
import { fetchSides, sessionOf } from "../pull-request.ts";
import { lastResult, withFailure } from "../testing/last-result.ts";
import { hasTests } from "../testing/prepare.ts";
import { commandedRulings, standingRulings } from "../trigger/rulings.ts";
import { publish } from "./publish.ts";
import { resolveThreads } from "./resolve.ts";

/** The pull request is no longer what was reviewed. */
export class Outdated extends Error {}

export interface Posting {
  /** With no ids, everything but the threads that need consent. */
  plan(ids: readonly string[]): Promise<Plan>;
  /** Returns notes on what GitHub refused. */
  post(plan: Plan): Promise<string[]>;
}

export interface Reviewed {
  /** Read only for an override. */
  draft(): Promise<Draft>;
  review: Review;
  /** A workflow's artifact, whose gate is no new evidence: its tests ran before, or not at all. */
  isArtifact: boolean;
}

/** Posts a saved review under a person's own name. There is no run, so there is no lock to take, only one to respect. */
export async function postingByHand(
  github: GitHub,
  saved: Session & { pullRequest: PullRequestRef },
  reviewed: Reviewed,
): Promise<Posting> {
  const { draft, review } = reviewed;
  const { number } = saved.pullRequest;
  const { head } = commitsOf(saved);
  if (review.head !== head) throw new InputError("The saved review is not of the saved session's commit.");
  const current = async () => {
    const pull = await readPull(github, number);
    if (!pull.open) throw new InputError("The pull request is closed.");
    const { name } = labelOf("review-in-progress", saved.config);
    if (hasLabel(pull, name)) throw new InputError(`A review is under way. Wait until the label ${name} is gone.`);
    const session = await sessionOf(github, pull, saved.options, saved.config);
    if (review.outcome !== "invalidated" && hasSameCommits(saved, session)) return { pull, session };
    throw new Outdated(`The pull request has changed since the review of ${head.slice(0, 7)}. Review it again.`);
  };

  const { pull, session } = await current();
  const { clone_url, html_url } = await readRepository(github);
  // GitHub tells who may write only to those who may, and a waiver that cannot be checked does not count.
  const rulings = await unlessRefused(standingRulings(github, pull, commandedRulings(pull)));
  const git = fetchSides(github, clone_url, session);
  const { base } = openSides(session, git);
  const request = {
    session,
    review: rulings?.overrides.length && base ? withOverrides(review, await draft(), rulings.overrides, base) : review,
    git,
    threads: await readThreads(github, number),
    pastReviews: await readOurReviews(github, number),
    state: { ...emptyState, ...rulings },
  };
  const critic = {
    mode: review.verdict ? "subagent" : "unavailable",
    iteration: review.verdict?.iteration ?? 1,
  } as const;
  const tests = await testsFor(github, session, reviewed, html_url);
  return {
    plan: (apply) =>
      planPosting({ ...request, options: { apply, critic, ...tests, links: { files: `${html_url}/blob/${head}` } } }),
    async post(plan) {
      // The question may have stood for a long time.
      const { pull } = await current();
      const { notes, resolve } = await publish(github, { number, head }, plan);
      notes.push(...(await resolveThreads(github, resolve)));
      if (!rulings) notes.push("Waivers and overrides are left out: checking them needs write access.");
      await writeSummary(github, pull, replaceState(withNotes(plan.summary, notes), { ...request.state, head }));
      const refusal = await refusalOf(setStatus(github, head, plan.status, `${html_url}/pull/${number}`));
      return refusal ? [...notes, `The commit status was not set. ${messageOf(refusal)}`] : notes;
    },
  };
}

/** Only tests that ran for this review replace the last result. */
async function testsFor(
  github: GitHub,
  session: Session,
  { review: { gate }, isArtifact }: Reviewed,
  repositoryUrl: string,
): Promise<PlanOptions | undefined> {
  const hasRun = gate !== undefined && !isArtifact;
  const last = hasTests(session.config) && !hasRun ? await lastResult(github, session) : undefined;
  return gate ? testOptions(withFailure(testedBy(gate), last), repositoryUrl) : last && standingOptions(last);
}
