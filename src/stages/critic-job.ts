import { parseCommand } from "../contract/command.ts";
import { InputError, unusableDraft } from "../contract/errors.ts";
import { type CriticMode, criticModeIn } from "../contract/marker.ts";
import { capSeverity } from "../contract/order.ts";
import type { Plan } from "../contract/plan.ts";
import type { Review } from "../contract/review.ts";
import { emptyState } from "../contract/state-marker.ts";
import type { ArtifactRef, Ticket } from "../contract/ticket.ts";
import { uncheckedReview } from "../critic/conclusion.ts";
import { withOverrides } from "../critic/override.ts";
import { readHead, readPull } from "../github/read-pull.ts";
import { type Models, openModels } from "../model/open.ts";
import { withWaivers } from "../plan/waivers.ts";
import { withSuppressionWaivers } from "../reviewer/suppressed.ts";
import { withConfigWaivers } from "../reviewer/waivers.ts";
import { catalogue } from "../rules/catalogue.ts";
import type { Git } from "../source/git.ts";
import { openSides } from "../source/workspace.ts";
import { type Bundle, loadBundle, saveBundle } from "./bundle.ts";
import { withKeptAdvice } from "./contest/kept.ts";
import { critique } from "./critique.ts";
import { reviewFromHandoff } from "./handoff.ts";
import { type Job, modelMinutes } from "./job.ts";
import { planInJob } from "./job-plan.ts";
import { threadJudgeFor } from "./model-critic.ts";
import { fetchSides } from "./pull-request.ts";
import { lastResult, withFailure } from "./testing/last-result.ts";

/** Checks the analyze job's draft, or picks up a saved review, and plans what to post. */
export async function criticJob(
  job: Job,
  ticket: Ticket,
  source: ArtifactRef,
): Promise<{ saved: ArtifactRef; plan: Plan; awaitsTests: boolean }> {
  const { github } = job;
  const { session, resume, waivers, overrides } = ticket;
  const bundle = await loadBundle(job, source).catch((error) => {
    throw error instanceof InputError ? new InputError(`${unusableDraft} ${error.message}`) : error;
  });
  const git = fetchSides(github, ticket.cloneUrl, session);
  const allowance = { spent: (bundle.result?.review ?? bundle.draft).usage, minutes: modelMinutes.critic };
  const models =
    job.models && !resume?.skipCritic ? await openModels(job.models, session.config, allowance) : undefined;
  const { review: checked, mode } = await check(job, ticket, bundle, git, models);
  const state = { ...emptyState, waivers, overrides };
  const review = await withKeptAdvice(job, ticket, withWaivers(withRulings(checked, ticket, bundle, git), state));

  const judge = models && (await threadJudgeFor(models, openSides(session, git), review));
  const testing = await withLastFailure(job, ticket, bundle);
  const plan = await planInJob(job, ticket, { review, testing, mode, git, judge });
  const result = { review: { ...review, usage: judge?.usage?.() ?? review.usage }, plan };
  return {
    saved: await saveBundle(job, { ...bundle, session, testing, result }),
    plan,
    awaitsTests: !!testing?.awaited,
  };
}

/** Tests that are awaited may give no result. Where code may run and there is none to run, no retest can be due. */
async function withLastFailure({ github }: Job, { session, mayRunCode, testsFailed }: Ticket, { testing }: Bundle) {
  if (!testing) return undefined;
  const last = await lastResult(github, session, testsFailed);
  return mayRunCode && !testing.awaited && last?.retestDue ? testing : withFailure(testing, last);
}

async function check(
  { github }: Job,
  { number, session, resume }: Ticket,
  { draft, result }: Bundle,
  git: Git,
  models: Models | undefined,
): Promise<{ review: Review; mode: CriticMode }> {
  if (!resume) {
    const review = await critique(session, draft, { git, models, currentHead: () => readHead(github, number) });
    return { review, mode: "subagent" };
  }
  if (result) return { review: result.review, mode: criticModeIn(result.plan.summary) };
  if (resume.skipCritic) {
    // What is a matter of judgement blocks only when a critic concurs.
    const findings = draft.findings.map((finding) =>
      finding.origin === "rule" ? finding : { ...finding, severity: capSeverity(finding.severity, "warning") },
    );
    return { review: uncheckedReview({ ...draft, findings }), mode: "unavailable" };
  }
  const pasted = (await readPull(github, number)).comments.find(({ id }) => id === resume.verdict);
  const command = parseCommand(pasted?.body ?? "");
  if (command?.kind !== "verdict") throw new InputError("The comment with the verdict is gone.");
  return { review: reviewFromHandoff(session, draft, command.text), mode: "session-handoff" };
}

/** Applies the overrides, then the config and labels as they are now. */
function withRulings(checked: Review, { session, overrides }: Ticket, { draft }: Bundle, git: Git): Review {
  const { head, base } = openSides(session, git);
  if (checked.outcome === "invalidated" || !base) return checked;
  const review = withOverrides(checked, draft, overrides, base);
  const findings = withConfigWaivers(review.findings, session);
  return withSuppressionWaivers({ ...review, findings }, { head, base }, catalogue);
}
