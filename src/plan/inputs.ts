import type { LabelKind } from "../contract/labels.ts";
import type { CriticMode } from "../contract/marker.ts";
import type { Review } from "../contract/review.ts";
import type { FileChange, Session } from "../contract/session.ts";
import type { State } from "../contract/state.ts";
import type { PastReview, Thread } from "../contract/thread.ts";
import type { Section } from "../markdown/sections.ts";
import type { Links } from "../report/links.ts";
import type { Hunk } from "../source/hunks.ts";
import type { Judgements } from "../threads/judge.ts";

/** Something other than a finding, such as a failed gate, that rules out approval. `reason` is a sentence. */
export interface Veto {
  event: "REQUEST_CHANGES" | "COMMENT";
  reason: string;
  /** Keeps the commit status from passing, and so an earlier request for changes in place. */
  pending?: boolean;
}

export interface PlanOptions {
  links?: Links;
  /** By default the critic's own job, in one round. `unavailable` is for `/review skip-critic`. */
  critic?: { mode: CriticMode; iteration: number };
  /**
   * A maintainer's `/review apply`. An empty list releases everything but the proposed threads; ids release only those
   * findings and threads. Either way the event, labels and status are written.
   */
  apply?: readonly string[];
  vetoes?: readonly Veto[];
  /** Labels for the gate. */
  labels?: readonly LabelKind[];
  /** Markdown, shown under the verdict. */
  lines?: readonly string[];
  /** Ends the description of the commit status. */
  statusNote?: string;
  /** More folded sections for the summary. */
  sections?: readonly Section[];
  /** Where those sections may link to, besides `links`. */
  addresses?: readonly string[];
}

/** Findings and threads, by id, for which the critic refused an earlier plan. */
export interface Refused {
  findings: ReadonlySet<string>;
  threads: ReadonlySet<string>;
}

export interface PlanInputs {
  session: Session;
  /** With the state's waivers applied. */
  review: Review;
  head: string;
  threads: readonly Thread[] | "unreadable";
  pastReviews: readonly PastReview[];
  state: State;
  changes: readonly FileChange[];
  hunks: ReadonlyMap<string, readonly Hunk[]>;
  judgements: Judgements;
  refused: Refused;
  options: PlanOptions;
}

export const isSelected = ({ apply }: PlanOptions, id: string) => !apply?.length || apply.includes(id);

export const criticRan = ({ critic }: PlanOptions) => critic?.mode !== "unavailable";
