import { hasLabel, labelOf } from "../contract/labels.ts";
import { eventMarker } from "../contract/marker.ts";
import type { Plan } from "../contract/plan.ts";
import { commitName } from "../report/links.ts";
import type { Decision } from "./decision.ts";
import type { PlanInputs } from "./inputs.ts";

const marked = ({ pastReviews }: PlanInputs) =>
  pastReviews.flatMap((review) => {
    const meant = eventMarker.read(review.body);
    return meant ? { ...review, meant } : [];
  });

/** Whether the event needs no new review. An event that GitHub refused, or a person dismissed at this head, is not pressed. */
export function eventStands({ event }: Decision, inputs: PlanInputs): boolean {
  if (event === "COMMENT") return true;
  const last = marked(inputs).findLast(({ meant }) => meant.event !== "COMMENT");
  return (
    last?.meant.event === event && (!last.dismissed || (last.meant.head === inputs.head && !weRetracted(event, inputs)))
  );
}

/** A review does not say who dismissed it. When we did, as for a waiver, we also set the label of another result. */
function weRetracted(event: Decision["event"], { session: { config, pullRequest } }: PlanInputs): boolean {
  const contrary = [event === "APPROVE" ? "changes-requested" : "approved", "review-incomplete"] as const;
  return contrary.some((kind) => pullRequest && hasLabel(pullRequest, labelOf(kind, config).name));
}

/** A request for changes outlives a review that did not see everything; an approval does not. */
export function dismissals(decision: Decision, inputs: PlanInputs): Plan["dismiss"] {
  const isCleared = decision.status.state === "success";
  return marked(inputs)
    .filter(({ event, dismissed }) => !dismissed && event !== "COMMENT" && event !== decision.event)
    .filter(({ event }) => event === "APPROVE" || isCleared)
    .map(({ id, event }) => ({
      review: id,
      message: `${event === "APPROVE" ? "This approval no longer holds" : "Nothing blocks any more"} after the review of ${commitName(inputs.head)}.`,
    }));
}
