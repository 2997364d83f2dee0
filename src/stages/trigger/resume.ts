import type { Command } from "../../contract/command.ts";
import { InputError } from "../../contract/errors.ts";
import { isOpen } from "../../contract/outcome.ts";
import type { Plan } from "../../contract/plan.ts";
import { commitsOf, hasSameCommits } from "../../contract/sides.ts";
import type { Ruling } from "../../contract/state.ts";
import type { Resume } from "../../contract/ticket.ts";
import { withOverride } from "../../critic/override.ts";
import { code, prose } from "../../markdown/text.ts";
import { unknownId } from "../../plan/selection.ts";
import { commitName } from "../../report/links.ts";
import { openSides } from "../../source/workspace.ts";
import { Declined } from "../answer.ts";
import { reviewFromHandoff } from "../handoff.ts";
import type { Job } from "../job.ts";
import { fetchSides } from "../pull-request.ts";
import { withRuling } from "./rulings.ts";
import { type SavedReview, savedReview } from "./saved-review.ts";
import type { Situation, Work } from "./work.ts";

const startOver = "Comment `/review` for a new one.";

/** The work for a command about the saved review. All that can be wrong with the command is found here, unlocked. */
export async function resumeWork(job: Job, command: Command, situation: Situation): Promise<Work> {
  const { request, pull, session, state, order } = situation;
  const last = await savedReview(job, pull.number, state);
  // An invalidated review has no findings to go on from.
  const saved = last?.result?.review.outcome === "invalidated" ? undefined : last;
  const rulingOf = ({ id, reason }: Omit<Ruling, "by">) => ({ id, by: order.author, reason });
  if (command.kind === "dismiss") return dismissal(rulingOf(command), situation, saved);
  if (!saved) throw new Declined(`There is no saved review to go on from, or it has expired. ${startOver}`);
  if (!hasSameCommits(saved.session, session)) {
    const reviewed = commitName(commitsOf(saved.session).head);
    throw new Declined(`The pull request has changed since the review of ${reviewed}. ${startOver}`);
  }
  const { draft, result } = saved;
  if (command.kind === "verdict" || command.kind === "skip-critic") {
    if (result) throw new Declined("The last review is not waiting for a critic.");
    if (command.kind !== "verdict") return resumed(saved, state, { skipCritic: true });
    check(() => reviewFromHandoff(session, draft, command.text));
    return resumed(saved, state, { verdict: order.comment });
  }
  if (!result) throw new Declined("The last review still waits for a critic. See the summary.");
  if (command.kind === "apply") return resumed(saved, state, { apply: approved(command.ids, result.plan) });

  const { base } = openSides(session, fetchSides(job.github, request.cloneUrl, session));
  if (command.kind !== "override" || !base) throw new Error(`/review ${command.kind} resumes nothing`);
  const ruling = rulingOf(command);
  check(() => withOverride(result.review, draft, ruling, base));
  return resumed(
    saved,
    { ...state, overrides: withRuling(state.overrides, ruling) },
    released(ruling, situation, result.plan),
  );
}

function check(attempt: () => unknown): void {
  try {
    attempt();
  } catch (error) {
    throw error instanceof InputError ? new Declined(prose(error.message)) : error;
  }
}

function approved(ids: string[], plan: Plan): string[] {
  const unknown = unknownId(plan, ids);
  if (unknown) throw new Declined(`The plan has nothing with the id ${code(unknown)}.`);
  const waits = plan.held || plan.placements.some(({ place }) => place === "held");
  if (!waits && ids.length === 0) throw new Declined("No plan is waiting. To resolve a thread, name its id.");
  return ids;
}

function dismissal(ruling: Ruling, situation: Situation, saved: SavedReview | undefined): Work {
  if (!situation.state.head) throw new Declined("Nothing has been reviewed yet. Comment `/review` first.");
  const findings = saved?.result?.review.findings;
  if (findings && !findings.some((finding) => finding.id === ruling.id && isOpen(finding))) {
    throw new Declined(`The last review has no open finding with the id ${code(ruling.id)}.`);
  }
  const state = { ...situation.state, waivers: withRuling(situation.state.waivers, ruling) };
  if (saved?.result && hasSameCommits(saved.session, situation.session)) {
    return resumed(saved, state, released(ruling, situation, saved.result.plan));
  }
  // The waiver takes effect at once even so: through a new review. Waiving a finding is no word on a fork's code.
  const { platform, only, all } = state.options ?? {};
  const whyNoCode = situation.pull.fromFork
    ? "`/review dismiss` does not run a fork's code. A maintainer can comment `/review`."
    : undefined;
  // The comment stays that of the last `/review`, which is what a rerun repeats.
  const started = { ...state.started, head: situation.pull.head, at: new Date().toISOString() };
  return { options: { platform, only, all }, state: { ...state, started }, whyNoCode };
}

/** Once a plan is approved, a ruling on one finding is its own approval. The plan says so; the marker can be edited. */
const released = ({ id }: Ruling, { session }: Situation, { held }: Plan) =>
  session.config.posting === "approval" && !held ? { apply: [id] } : {};

const resumed = ({ ref, tests, session }: SavedReview, state: Work["state"], how: Omit<Resume, "saved">): Work => ({
  options: session.options,
  state,
  whyNoCode: "This command goes on from a saved review.",
  resume: { saved: ref, tests, ...how },
});
