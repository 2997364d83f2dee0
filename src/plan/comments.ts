import { wouldReplace } from "../candidates/diff.ts";
import type { Severity } from "../contract/common.ts";
import { defaultMaxComments } from "../contract/defaults.ts";
import { isAbove } from "../contract/order.ts";
import type { Placement } from "../contract/plan.ts";
import { isOnFile } from "../threads/history.ts";
import type { Match } from "../threads/matches.ts";
import { type Anchor, fileAnchor, lineAnchor } from "./anchor.ts";
import { isSelected, type PlanInputs } from "./inputs.ts";

/** Each costs a request of its own, and a first review may take 30 in all. */
const maxFileComments = 4;
/** Two repeats read better each at its own line. */
const minGroup = 3;
/** Keeps a comment's marker, with a claim for each finding, well within the size of a body. */
const maxGroup = 20;

export interface NewComment {
  anchor: Anchor;
  /** The first stands at the anchor. */
  matches: [Match, ...Match[]];
}

export interface Layout {
  comments: NewComment[];
  /** Where each finding that needs a new comment ends up, by id. */
  places: Map<string, Placement["place"]>;
}

/**
 * Earlier threads count towards the limits, so that an unchanged rerun adds nothing; only those at least as severe
 * count, so that old warnings never keep out a new Blocking finding.
 */
export function layOutComments(matches: readonly Match[], inputs: PlanInputs): Layout {
  const { session, review, options, threads } = inputs;
  const needy = matches.filter(({ scenario }) => scenario === "POST-NEW" || scenario === "RESOLVE-AND-REPOST");
  const isForSummary = ({ finding }: Match) => threads === "unreadable" || wouldReplace(review, finding);
  const places: Layout["places"] = new Map(
    needy.map((match) => [match.finding.id, isForSummary(match) ? "summary" : "held"]),
  );
  const comments: NewComment[] = [];
  if (threads === "unreadable") return { comments, places };

  let limit = session.config["max-comments"] ?? defaultMaxComments;
  if (options.apply?.length) {
    limit = Number.POSITIVE_INFINITY;
    // What the whole plan would leave to the summary is not waiting for anyone's approval.
    const whole = layOutComments(matches, { ...inputs, options: { ...options, apply: [] } });
    for (const [id, place] of whole.places) if (place === "summary" || place === "overflow") places.set(id, place);
  }
  const taken = threadsInUse(matches);
  const chosen = needy.filter((match) => !isForSummary(match) && isSelected(options, match.finding.id));
  for (const group of groupRepeats(chosen)) {
    const { severity } = group[0].finding;
    const rivals = taken.filter((slot) => !isAbove(severity, slot.severity));
    const hasFileRoom = rivals.filter(({ onFile }) => onFile).length < maxFileComments;
    const comment =
      anchored(group, inputs, lineAnchor) ?? (hasFileRoom ? anchored(group, inputs, fileAnchor) : undefined);
    const place = !comment ? "summary" : rivals.length >= limit ? "overflow" : comment.anchor.line ? "inline" : "file";
    for (const { finding } of group) places.set(finding.id, place);
    if (comment && place !== "overflow") {
      comments.push(comment);
      taken.push({ severity, onFile: place === "file" });
    }
  }
  return { comments, places };
}

function threadsInUse(matches: readonly Match[]): { severity: Severity; onFile: boolean }[] {
  // Reversed, so that a thread counts as its most important finding.
  const slots = matches
    .toReversed()
    .flatMap(({ finding: { severity }, scenario, thread, ours }) =>
      ours && thread && scenario === "SKIP-COVERED" ? [[thread, { severity, onFile: isOnFile(thread) }] as const] : [],
    );
  return [...new Map(slots).values()];
}

type Group = NewComment["matches"];

/** Keeps the order of importance, by each group's first finding. */
function groupRepeats(matches: readonly Match[]): Group[] {
  const keyOf = ({ finding }: Match) => `${finding.rule} ${finding.severity} ${finding.override ? finding.id : ""}`;
  const totals = new Map<string, number>();
  for (const match of matches) totals.set(keyOf(match), (totals.get(keyOf(match)) ?? 0) + 1);
  const groups: Group[] = [];
  const filling = new Map<string, Group>();
  for (const match of matches) {
    const key = keyOf(match);
    const group = filling.get(key);
    if (group && group.length < maxGroup && (totals.get(key) ?? 0) >= minGroup) group.push(match);
    else {
      const started: Group = [match];
      groups.push(started);
      filling.set(key, started);
    }
  }
  return groups;
}

function anchored(group: Group, inputs: PlanInputs, anchorOf: typeof lineAnchor): NewComment | undefined {
  for (const lead of group) {
    const anchor = anchorOf(lead.finding, inputs);
    if (anchor) return { anchor, matches: [lead, ...group.filter((match) => match !== lead)] };
  }
  return undefined;
}
