import type { Draft } from "../../contract/draft.ts";
import type { LikelyMiss } from "../../contract/verdict.ts";
import type { Model } from "../../model/model.ts";
import type { Candidate } from "../candidate.ts";
import { type Context, subjectsOf, unjudgedOf } from "./subjects.ts";

export interface Judging {
  model: Model;
  /** The pull request's title, description and linked issues. Asked for only when there is source code to read. */
  description?: (() => Promise<string>) | undefined;
  /** For a second look: only the parts with these places are read. */
  hints?: readonly LikelyMiss[];
}

/** What a model adds to a draft. */
export interface Judgement extends Pick<Draft, "reviewed" | "unreviewed" | "failures" | "notes" | "rulesRun"> {
  candidates: Candidate[];
  extras: Pick<Draft, "unjudged" | "reading" | "usage" | "discarded">;
}

export async function judgementOf(
  context: Context,
  found: readonly Candidate[],
  judging?: Judging,
): Promise<Judgement> {
  const subjects = subjectsOf(context);
  if (judging) return (await import("./review.ts")).modelReview(subjects, context, found, judging);
  const unjudged = unjudgedOf(subjects, context);
  const extras = unjudged ? { unjudged } : {};
  return { candidates: [], reviewed: [], unreviewed: [], failures: [], notes: [], rulesRun: [], extras };
}
