import { isOpen } from "../contract/outcome.ts";
import type { Plan } from "../contract/plan.ts";
import type { Review } from "../contract/review.ts";
import type { Session } from "../contract/session.ts";
import { commitsOf } from "../contract/sides.ts";
import type { State } from "../contract/state.ts";
import type { PastReview, Thread } from "../contract/thread.ts";
import { checkBodies } from "../critic/bodies.ts";
import { ClaimChecker } from "../critic/claims.ts";
import type { PlanEvidence } from "../critic/fixes.ts";
import { checkPlan } from "../critic/plan.ts";
import type { PlanInputs, PlanOptions } from "../plan/inputs.ts";
import { buildPlan } from "../plan/plan.ts";
import { quarantined } from "../plan/quarantine.ts";
import { withWaivers } from "../plan/waivers.ts";
import { changesBetween } from "../source/commit-changes.ts";
import { CommitTree } from "../source/commit-tree.ts";
import { Documents } from "../source/documents.ts";
import type { Git } from "../source/git.ts";
import { hunksOf } from "../source/hunks.ts";
import { historyOf } from "../threads/history.ts";
import { askJudge, noJudgements, type ThreadJudge } from "../threads/judge.ts";
import { Scope } from "../threads/scope.ts";

export interface PlanRequest {
  session: Session;
  review: Review;
  threads: readonly Thread[] | "unreadable";
  pastReviews: readonly PastReview[];
  /** Its waivers are applied, and it becomes the last line of the plan's summary as it is. */
  state: State;
  /** Has the session's two commits. Not used for an invalidated review. */
  git: Git;
  options?: PlanOptions & { judge?: ThreadJudge };
}

/** Plans what to write to a pull request, has the critic check the plan and its bytes, and mends what it refuses. */
export async function planPosting(request: PlanRequest): Promise<Plan> {
  const { session, pastReviews, state, git, options = {} } = request;
  const { head, base } = commitsOf(session);
  const review = withWaivers(request.review, state);
  const isValid = review.outcome !== "invalidated";
  const threads = request.threads === "unreadable" ? [] : request.threads;

  const changes = isValid ? changesBetween(git, base, head) : [];
  const sites = review.findings.filter(isOpen).flatMap((finding) => [finding, ...(finding.alsoAt ?? [])]);
  const files = new Set(sites.map(({ file }) => file));
  const touched = changes.filter(({ file }) => files.has(file));
  const hunks = touched.length > 0 ? hunksOf(git, base, head, touched) : new Map();
  const judge = isValid ? options.judge : undefined;
  const judgements = judge
    ? await askJudge(judge, historyOf(threads), new Scope(session, review, changes))
    : noJudgements;

  const inputs = {
    session,
    review: judge?.usage ? { ...review, usage: judge.usage() } : review,
    head,
    threads: request.threads,
    pastReviews,
    state,
    changes,
    hunks,
    judgements,
    options,
  };
  const checker = new ClaimChecker({ head: new Documents(new CommitTree(git, head)) });
  const plan = agreedPlan(inputs, { review, threads, changes, checker, consents: options.apply ?? [] });

  const addresses = [
    ...Object.values(options.links ?? {}),
    ...(options.addresses ?? []),
    ...threads.map(({ url }) => url),
  ];
  const unsafe = checkBodies(plan, addresses.filter(Boolean));
  return quarantined(plan, new Set(unsafe.map(({ body }) => body)));
}

/** A refused skip or shift is posted as new; a refused fix leaves its thread open. */
function agreedPlan(inputs: Omit<PlanInputs, "refused">, evidence: PlanEvidence): Plan {
  const refused = { findings: new Set<string>(), threads: new Set<string>() };
  const planAgain = () => buildPlan({ ...inputs, refused });
  const first = planAgain();
  evidence.checker.prefetch(first.fixes.flatMap(({ claims }) => claims));
  const faults = checkPlan(first, evidence);
  if (faults.length === 0) return first;
  for (const { finding, thread } of faults) {
    if (finding) refused.findings.add(finding);
    if (thread) refused.threads.add(thread);
  }
  const second = planAgain();
  const [lasting] = checkPlan(second, evidence);
  if (lasting) throw new Error(`The critic refused the plan twice: ${lasting.reason}. ${lasting.detail}`);
  return second;
}
