import { awaitingTrial } from "../../candidates/compare.ts";
import { type Contest, isWorthAnotherRound, mayNeedAnotherRound } from "../../candidates/contest.ts";
import { InputError } from "../../contract/errors.ts";
import { ArtifactRef, type Ticket } from "../../contract/ticket.ts";
import { parseValid } from "../../contract/validate.ts";
import { openChange } from "../../gate/change.ts";
import { readDescription, readText } from "../../github/read-description.ts";
import { openModels } from "../../model/open.ts";
import { loadBundle } from "../bundle.ts";
import { type Job, modelMinutes } from "../job.ts";
import { fetchSides } from "../pull-request.ts";
import { withResults } from "../testing/results.ts";
import { type Machine, openForRunning } from "../testing/test-job.ts";
import { propose } from "./propose.ts";
import { loadProposals, type Needs, outputsOf, proposalsSoFar, saveRound } from "./rounds.ts";
import { tryCandidates } from "./trial.ts";

interface Proposed {
  proposals: ArtifactRef;
  /** Whether there is anything to test. */
  trial: boolean;
  /** Whether a second round may be of use; the trial will tell. */
  again: boolean;
}

/** A round's first job, which holds the model key. It returns no outputs if the head has moved. */
export async function proposeJob(job: Job, ticket: Ticket, needs: Needs): Promise<Partial<Proposed>> {
  const { number, session, cloneUrl } = ticket;
  const saved = parseValid(ArtifactRef, outputsOf(needs, "critic")?.review ?? "", "The critic's `review`");
  const { result, testing } = await loadBundle(job, saved);
  if (!result || !testing) throw new InputError("The critic's job left no review with tests.");
  const { review } = result;
  if (review.outcome === "invalidated") return {};
  const earlier = await proposalsSoFar(job, needs);
  const allowance = { spent: earlier?.usage ?? review.usage, minutes: modelMinutes.propose };
  const models = job.models && (await openModels(job.models, session.config, allowance));
  if (!models?.reviewer) throw new InputError("No model is configured.");
  const contest: Contest = {
    change: openChange(session, fetchSides(job.github, cloneUrl, session)),
    review,
    gate: (await withResults(job, testing, outputsOf(needs, "test") ?? {})).gate,
    author: models.reviewer,
    critic: models.critic,
    description: () => readDescription(job.github, number),
    text: () => readText(job.github, number),
  };
  const proposals = earlier && !isWorthAnotherRound(contest, earlier) ? earlier : await propose(contest, earlier);
  return {
    proposals: await saveRound(job, earlier ? 2 : 1, "proposals", proposals),
    trial: proposals !== earlier && awaitingTrial(proposals).length > 0,
    again: !earlier && mayNeedAnotherRound(contest, proposals),
  };
}

/** A round's second job, which runs code and holds no secret. */
export async function trialJob(
  job: Job,
  ticket: Ticket,
  given: { draft: ArtifactRef; proposals: ArtifactRef },
  machine: Machine,
): Promise<ArtifactRef> {
  // Anyone can write an issue that the model reads, so its code is trusted no more than a fork's.
  if (!machine.hosted && !ticket.session.config["forks-on-self-hosted"]) {
    throw new InputError("A model's code does not run on a self-hosted runner unless `forks-on-self-hosted` is set.");
  }
  const { change, plan } = await openForRunning(job, ticket, given.draft, machine);
  const proposals = await loadProposals(job, given.proposals);
  return saveRound(job, proposals.round, "trials", await tryCandidates(change, plan, proposals, machine.progress));
}
