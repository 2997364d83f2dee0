import { outcomeOf } from "../contract/outcome.ts";
import type { Review } from "../contract/review.ts";
import type { State } from "../contract/state.ts";

/** Applies what maintainers have waived with `/review dismiss`. */
export function withWaivers(review: Review, { waivers = [] }: State): Review {
  if (waivers.length === 0 || review.outcome === "invalidated") return review;
  const byId = new Map(waivers.map(({ id, by, reason }) => [id, { by, reason }]));
  const findings = review.findings.map((finding) => {
    const waived = finding.waived ?? byId.get(finding.id);
    return waived ? { ...finding, waived } : finding;
  });
  return { ...review, findings, outcome: outcomeOf({ ...review, findings }) };
}
