import type { Plan } from "../contract/plan.ts";
import { type Hazard, hazardsIn } from "../markdown/hygiene.ts";
import type { FailName, Fault } from "./reasons.ts";

const reasons: Partial<Record<Hazard["kind"], FailName>> = {
  mention: "unescaped-mention",
  "issue-link": "hash-number-autolink",
};

export interface BodyFault extends Fault {
  body: string;
}

/** Checks the final bytes of everything that a plan posts. Links may lead only to `addresses` or below them. */
export function checkBodies(plan: Plan, addresses: readonly string[]): BodyFault[] {
  const { review, fileComments, replies, dismiss, summary } = plan;
  const posts = [...(review ? [review, ...review.comments] : []), ...fileComments, ...replies];
  const bodies = new Set([summary, ...posts.map(({ body }) => body), ...dismiss.map(({ message }) => message)]);
  return [...bodies].flatMap((body) =>
    hazardsIn(body, addresses).map(({ kind, text }) => ({
      reason: reasons[kind] ?? "unsafe-markup",
      detail: `${kind}: ${text}`,
      body,
    })),
  );
}
