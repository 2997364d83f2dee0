import type { CriticInputs, FailSet } from "../contract/critic-inputs.ts";
import type { Draft } from "../contract/draft.ts";
import { outcomeOf } from "../contract/outcome.ts";
import type { Dropped, Review } from "../contract/review.ts";
import type { Session } from "../contract/session.ts";
import { shaOf } from "../contract/sides.ts";
import type { LikelyMiss, Verdict } from "../contract/verdict.ts";
import { ClaimChecker } from "../critic/claims.ts";
import { invalidatedReview, reviewFrom } from "../critic/conclusion.ts";
import { passedGraphs } from "../critic/graph.ts";
import { criticise, isConverged } from "../critic/verdict.ts";
import type { Models } from "../model/open.ts";
import { diagramsOf } from "../report/diagrams.ts";
import { considerMisses } from "../reviewer/misses.ts";
import { revise } from "../reviewer/revise.ts";
import { withSuppressionWaivers } from "../reviewer/suppressed.ts";
import { withConfigWaivers } from "../reviewer/waivers.ts";
import { catalogue } from "../rules/catalogue.ts";
import { statementsOf } from "../rules/configured.ts";
import type { Rule } from "../rules/rule.ts";
import type { ContentCache } from "../source/documents.ts";
import type { Git } from "../source/git.ts";
import { openSides, openWorkspace } from "../source/workspace.ts";
import { analyze } from "./analyze.ts";
import { modelCriticFor, withModelMisses } from "./model-critic.ts";

export interface CritiqueOptions {
  git?: Git | undefined;
  /** Asked before each round. */
  currentHead?: (() => Promise<string>) | undefined;
  /** Parses to reuse. The critic still reads every file itself. */
  cache?: ContentCache;
  rules?: readonly Rule[] | undefined;
  /** Without them, what needs judgement is at most a Warning. */
  models?: Models | undefined;
  /** With 1, the reviewer gets no chance to correct anything. */
  rounds?: 1 | 2 | 3;
}

export interface Critique {
  /** As the reviewer last revised it. */
  draft: Draft;
  verdict: Verdict | undefined;
  review: Review;
}

export const subjectOf = ({ pullRequest }: Session) =>
  pullRequest ? `${pullRequest.repository}#${pullRequest.number}` : "local";

export async function critique(session: Session, draft: Draft, options: CritiqueOptions = {}): Promise<Review> {
  return (await critiqueInRounds(session, draft, options)).review;
}

/** Critic, the reviewer's revision, critic again, until they converge or the rounds are used up. */
export async function critiqueInRounds(session: Session, first: Draft, options: CritiqueOptions): Promise<Critique> {
  const { git, currentHead, cache, rules = catalogue, rounds = 3, models } = options;
  const statements = statementsOf(session.config, rules);
  const sides = openSides(session, git, cache);
  const checker = new ClaimChecker(sides);
  const judge = models && (await modelCriticFor(models, sides, statements, first));
  const dropped: Dropped[] = [];
  let inputs = firstInputs(session, first);
  for (;;) {
    const { report: draft, iteration, priorFailSets, consideredAndDeclined: declined } = inputs;
    const head = await currentHead?.();
    if (head !== undefined && head !== inputs.sessionSha) {
      const review = invalidatedReview(draft, `The head moved from ${inputs.sessionSha} to ${head} during the review.`);
      return { draft, verdict: undefined, review };
    }
    let verdict = criticise(inputs, statements, checker);
    if (judge) verdict = await judge.judge(draft, verdict);
    if (judge && models.reviewer && iteration === 1 && rounds > 1)
      verdict = await withModelMisses(judge, draft, verdict, sides);
    if (isConverged(verdict) || iteration === rounds) {
      const spent = judge && { failures: [...draft.failures, ...judge.failures], usage: models.critic.budget.usage };
      const review = withSuppressionWaivers(
        concluded(session, { ...draft, ...spent }, verdict, dropped),
        checker.sides,
        rules,
      );
      return { draft, verdict, review: declined.length > 0 ? { ...review, declined } : review };
    }

    const revision = revise(draft, verdict, priorFailSets.beforeLast, statements, checker);
    dropped.push(...revision.dropped);
    const answer = await answerMisses(session, revision.draft, verdict.likelyMisses, dropped, options);
    const priors = { last: failSetOf(draft, verdict), beforeLast: priorFailSets.last };
    inputs = {
      ...inputs,
      report: answer.draft,
      priorFailSets: priors,
      consideredAndDeclined: [...declined, ...answer.declined],
      iteration: iteration + 1,
    };
  }
}

/** The reviewer looks at the files again, with only the rules that the misses name. */
async function answerMisses(
  session: Session,
  draft: Draft,
  misses: readonly LikelyMiss[],
  dropped: readonly Dropped[],
  { git, rules = catalogue, models }: CritiqueOptions,
) {
  if (misses.length === 0) return { draft, declined: [] };
  const named = rules.filter(({ id }) => misses.some(({ rule }) => rule === id));
  const judging = models?.reviewer && { model: models.reviewer, hints: misses };
  const secondLook = await analyze(session, openWorkspace(session, git), named, judging);
  const failures = [...new Map([...draft.failures, ...secondLook.failures].map((each) => [each.part, each])).values()];
  return considerMisses({ ...draft, failures }, misses, secondLook, dropped);
}

/** The review that a verdict leaves of a draft, with the config's waivers and the graphs that passed. */
export function concluded(session: Session, draft: Draft, verdict: Verdict, dropped: readonly Dropped[] = []): Review {
  const review = reviewFrom(draft, verdict, dropped);
  if (review.outcome === "invalidated") return review;
  const findings = withConfigWaivers(review.findings, session);
  const graphs = passedGraphs(draft, verdict);
  return {
    ...review,
    findings,
    outcome: outcomeOf({ ...review, findings }),
    ...(graphs && { graphs: diagramsOf(graphs), graphsProduced: graphs.produced }),
  };
}

export function firstInputs(session: Session, draft: Draft): CriticInputs {
  const { head, base } = session;
  return {
    schemaVersion: 1,
    format: "critic-inputs/v1",
    subject: subjectOf(session),
    sessionSha: shaOf(head),
    report: draft,
    filesReviewed: draft.reviewed,
    previousVersion: base && { base: shaOf(base) },
    reconciliation: "reconciliation skipped",
    priorFailSets: { last: [], beforeLast: [] },
    consideredAndDeclined: [],
    graphsProduced: draft.graphs?.produced ?? false,
    iteration: 1,
  };
}

function failSetOf({ findings }: Draft, { annotations }: Verdict): FailSet {
  const passed = new Set(annotations.filter(({ result }) => result === "pass").map(({ id }) => id));
  return findings.filter(({ id }) => !passed.has(id)).map(({ id, rule, file, line }) => ({ id, rule, file, line }));
}
