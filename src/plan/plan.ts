import type { Placement, Plan } from "../contract/plan.ts";
import { commentBody } from "../report/comment.ts";
import { reviewBody, summaryBody } from "../report/summary.ts";
import { goneThreads } from "../threads/gone.ts";
import { historyOf } from "../threads/history.ts";
import { type Match, matchFindings } from "../threads/matches.ts";
import { Scope } from "../threads/scope.ts";
import { type Layout, layOutComments } from "./comments.ts";
import { decide, described } from "./decision.ts";
import { criticRan, type PlanInputs } from "./inputs.ts";
import { labelChanges } from "./labels.ts";
import { lapsedBlocks } from "./lapsed-blocks.ts";
import { dismissals, eventStands } from "./past-reviews.ts";
import { replacedBy, threadActions } from "./thread-actions.ts";

const noWrites = {
  review: null,
  fileComments: [],
  replies: [],
  resolve: [],
  dismiss: [],
  labels: { add: [], remove: [] },
};

export function buildPlan(inputs: PlanInputs): Plan {
  const { session, review, head, threads, changes, judgements, refused, options } = inputs;
  const { links = {} } = options;
  const isValid = review.outcome !== "invalidated";
  const scope = new Scope(session, review, changes);
  const history = historyOf(isValid && threads !== "unreadable" ? threads : []);
  const found = isValid ? matchFindings(history, scope, judgements) : [];
  const matches = found.map(
    (match): Match =>
      refused.findings.has(match.finding.id) ? { finding: match.finding, scenario: "POST-NEW" } : match,
  );
  const layout = layOutComments(matches, inputs);
  const gone = criticRan(options) ? goneThreads(history, found, scope, judgements) : [];
  const actions = threadActions({ history, matches, gone, comments: layout.comments }, inputs);
  const lapsed = lapsedBlocks(history, found, actions.resolve, scope, inputs);
  const decision = decide({ ...inputs, options: { ...options, vetoes: [...(options.vetoes ?? []), ...lapsed] } });

  const written = layout.comments.map((comment) => {
    const [lead, ...repeats] = comment.matches;
    const { fitsSuggestion = false, ...anchor } = comment.anchor;
    const context = { review, links, fitsSuggestion, criticRan: criticRan(options), replaces: replacedBy(comment) };
    const body = commentBody([lead.finding, ...repeats.map(({ finding }) => finding)], context);
    return { ...anchor, body, findings: comment.matches.map(({ finding }) => finding.id) };
  });
  const comments = written.flatMap(({ line, ...comment }) => (line ? { ...comment, line } : []));
  const { event, status, vetoes } = decision;
  const view = { ...inputs, ...options, links, vetoes, isBlocked: event === "REQUEST_CHANGES" };
  const needsReview = comments.length > 0 || !eventStands(decision, inputs);
  const full: Omit<Plan, "summary"> = {
    schemaVersion: 1,
    head,
    outcome: review.outcome,
    event,
    held: false,
    review: needsReview ? { event, body: reviewBody(event, view), comments } : null,
    fileComments: written.filter(({ line }) => !line),
    ...actions,
    dismiss: dismissals(decision, inputs),
    labels: labelChanges(decision, inputs),
    status,
    placements: matches.map((match) => placementOf(match, layout)),
    allCovered: matches.length > 0 && layout.places.size === 0,
  };

  const held = isValid && session.config.posting === "approval" && !options.apply && hasWrites(full);
  const summary = summaryBody({ ...full, held }, view);
  if (!held) return { ...full, summary };
  const { fileComments, replies, resolve, dismiss, labels } = full;
  return {
    ...full,
    ...noWrites,
    withheld: { review: full.review, fileComments, replies, resolve, dismiss, labels },
    held,
    summary,
    status: { state: "pending", description: described("Waiting for /review apply", options.statusNote) },
  };
}

const hasWrites = ({ review, fileComments, replies, resolve, dismiss, labels }: Omit<Plan, "summary">) =>
  review !== null ||
  [fileComments, replies, resolve, dismiss, labels.add, labels.remove].some(({ length }) => length > 0);

function placementOf({ finding: { id }, scenario, thread, judged }: Match, { places }: Layout): Placement {
  const place = places.get(id) ?? "thread";
  return { id, scenario, place, ...(thread && { thread: thread.id, url: thread.url }), ...(judged && { judged }) };
}
