import type { Draft } from "../contract/draft.ts";
import { InputError } from "../contract/errors.ts";
import { byImportance, isAbove } from "../contract/order.ts";
import { outcomeOf } from "../contract/outcome.ts";
import type { Review } from "../contract/review.ts";
import type { Documents } from "../source/documents.ts";
import { failureFor } from "./conclusion.ts";
import { faultInOverrideReason, type Grounds } from "./override-reason.ts";
import { isOverridable } from "./reasons.ts";

export interface Override {
  id: string;
  by: string;
  reason: string;
}

const groundsFor: Record<string, Grounds["needs"]> = { "rule-not-found": "anchor", "rule-misapplied": "quote" };

/**
 * Restores a finding that the critic dropped or downgraded, as `draft`, the reviewer's first, had it.
 * Throws an InputError that tells the maintainer why not.
 */
export function withOverride(review: Review, draft: Draft, { id, by, reason }: Override, documents: Documents): Review {
  if (review.outcome === "invalidated")
    throw new InputError("An invalidated review cannot be overridden. Review the new head.");
  const drafted = draft.findings.find((finding) => finding.id === id);
  const dropped = review.dropped.find((finding) => finding.id === id);
  const passed = review.findings.find((finding) => finding.id === id);
  if (!drafted || !(dropped ?? passed)) throw new InputError("The review has no finding with that id.");
  if (passed && !isAbove(drafted.severity, passed.severity))
    throw new InputError("The critic neither dropped nor downgraded that finding.");
  if (dropped && !isOverridable(dropped.reason))
    throw new InputError(`A finding dropped for \`${dropped.reason}\` cannot be overridden.`);

  const fault = faultInOverrideReason(reason, {
    statement: drafted.quote,
    documents,
    needs: groundsFor[dropped?.reason ?? ""],
  });
  if (fault) throw new InputError(`override-reason-invalid: ${fault}`);

  const restored = { ...(passed ?? drafted), severity: drafted.severity, override: { by, reason: reason.trim() } };
  const settled = dropped ? failureFor(drafted, dropped).map(({ part }) => part) : [];
  const overridden = {
    ...review,
    findings: [...review.findings.filter((finding) => finding !== passed), restored].sort(byImportance),
    dropped: review.dropped.filter((finding) => finding !== dropped),
    failures: review.failures.filter(({ part }) => !settled.includes(part)),
  };
  return { ...overridden, outcome: outcomeOf(overridden) };
}

/** Applies those that still have something to restore. */
export function withOverrides(review: Review, draft: Draft, overrides: readonly Override[], documents: Documents) {
  return overrides.reduce((current, override) => {
    try {
      return withOverride(current, draft, override, documents);
    } catch (error) {
      if (error instanceof InputError) return current;
      throw error;
    }
  }, review);
}
