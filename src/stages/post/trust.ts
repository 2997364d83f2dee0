import { InputError } from "../../contract/errors.ts";
import { findingId } from "../../contract/identity.ts";
import { hasLabel, labelKinds, labelOf } from "../../contract/labels.ts";
import { eventMarker, replyMarker } from "../../contract/marker.ts";
import type { Plan } from "../../contract/plan.ts";
import { commitsOf } from "../../contract/sides.ts";
import type { PastReview, Thread } from "../../contract/thread.ts";
import type { Ticket } from "../../contract/ticket.ts";
import { checkBodies } from "../../critic/bodies.ts";

export interface Facts {
  threads: readonly Thread[];
  pastReviews: readonly PastReview[];
  /** Where links may lead. */
  addresses: readonly string[];
}

/** The job that made the plan may have held a model and read hostile text, so a plan gets no more than the ticket allows. */
export function checkAuthority(plan: Plan, { session, resume }: Ticket, facts: Facts): void {
  const refuse = (what: string) => new InputError(`Nothing was posted, because the plan ${what}.`);
  const { config } = session;
  if (plan.head !== commitsOf(session).head) throw refuse("is for another commit");
  if (plan.review?.event === "APPROVE" && !config.approve) throw refuse("approves, which the config does not allow");

  const { review, fileComments, replies, resolve, dismiss, labels } = plan;
  const names = [...labels.add.map(({ name }) => name), ...labels.remove];
  const writes = review || [fileComments, replies, resolve, dismiss, names].some(({ length }) => length > 0);
  if (writes && config.posting === "approval" && !resume?.apply && plan.outcome !== "invalidated") {
    throw refuse("was not approved");
  }

  const { "on-blocking": onBlocking = [], "remove-on-blocking": removed = [] } = config.labels ?? {};
  const known = [...labelKinds.map((kind) => labelOf(kind, config).name), ...onBlocking, ...removed];
  if (!names.every((name) => hasLabel({ labels: known }, name)))
    throw refuse("changes a label that is not Countersign's");

  const threads = new Map(facts.threads.map((thread) => [thread.id, thread]));
  if (!replies.every(({ thread }) => threads.has(thread))) throw refuse("replies to a thread that is not here");
  const mayResolve = ({ id, comments }: Thread) =>
    comments[0]?.ours ||
    resume?.apply?.includes(findingId("thread", id)) ||
    comments.some(({ ours, body }) => ours && replyMarker.read(body)?.says === "fixed");
  if (!resolve.map(({ thread }) => threads.get(thread)).every((thread) => thread && mayResolve(thread))) {
    throw refuse("resolves a thread that is not ours, without a maintainer's consent");
  }
  const isOurs = (id: string) => facts.pastReviews.some((past) => past.id === id && eventMarker.read(past.body));
  if (!dismiss.every(({ review }) => isOurs(review))) throw refuse("dismisses a review that is not ours");

  const [unsafe] = checkBodies(plan, facts.addresses);
  if (unsafe) throw refuse(`holds text that GitHub would act on (${unsafe.reason})`);
}
