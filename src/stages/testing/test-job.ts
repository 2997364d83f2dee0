import { InputError } from "../../contract/errors.ts";
import type { ArtifactRef, Ticket } from "../../contract/ticket.ts";
import { openChange } from "../../gate/change.ts";
import { loadBundle, savePart } from "../bundle.ts";
import type { Job } from "../job.ts";
import { fetchSides } from "../pull-request.ts";
import { planTests, type RunOptions, runTests } from "../test.ts";

/** Where the job runs. */
export interface Machine {
  /** By GitHub, which throws it away afterwards. */
  hosted: boolean;
  progress?: RunOptions["progress"];
}

/** Every job that runs the pull request's code starts here. It throws, before it fetches anything, if none may run. */
export async function openForRunning(job: Job, ticket: Ticket, draft: ArtifactRef, { hosted }: Machine) {
  const { session, cloneUrl, mayRunCode, fromFork } = ticket;
  if (!mayRunCode) throw new InputError(ticket.whyNoCode ?? "No code may run.");
  if (fromFork && !hosted && !session.config["forks-on-self-hosted"]) {
    throw new InputError("A fork's code does not run on a self-hosted runner unless `forks-on-self-hosted` is set.");
  }
  const { testing } = await loadBundle(job, draft);
  if (!testing) throw new InputError("No tests are configured.");
  const change = openChange(session, fetchSides(job.github, cloneUrl, session));
  return { change, plan: planTests(change, testing.regressions), fixClaimed: testing.fixClaimed };
}

/** Runs the gate and the deep tests. A FAILED gate is a result like any other. */
export async function testJob(job: Job, ticket: Ticket, draft: ArtifactRef, machine: Machine): Promise<ArtifactRef> {
  const { change, plan, fixClaimed } = await openForRunning(job, ticket, draft, machine);
  const gate = await runTests(change, plan, { fixClaimed, progress: machine.progress });
  return savePart(job, "tests", "gate", gate);
}
