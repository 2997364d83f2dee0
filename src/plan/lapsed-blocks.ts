import { workflowAccount } from "../contract/defaults.ts";
import type { Plan } from "../contract/plan.ts";
import type { Thread } from "../contract/thread.ts";
import { type History, historyOf } from "../threads/history.ts";
import type { Match } from "../threads/matches.ts";
import type { Scope } from "../threads/scope.ts";
import type { PlanInputs, Veto } from "./inputs.ts";

/**
 * A model may pass over what it reported last time. Its Blocking finding blocks for as long as the thread stays open,
 * or asking again until it is silent would get any change approved.
 */
export function lapsedBlocks(
  { own, people }: History,
  matches: readonly Match[],
  resolved: Plan["resolve"],
  scope: Scope,
  { session, state }: PlanInputs,
): Veto[] {
  const settled = new Set([...matches.map(({ thread }) => thread?.id), ...resolved.map(({ thread }) => thread)]);
  const waived = new Set([...(state.waivers ?? []), ...(session.config.accept ?? [])].map(({ id }) => id));
  return [...own, ...ofTheWorkflow(people)].flatMap(({ thread, rule = "", severity, findings }): Veto | [] => {
    const lapsed = findings.find(({ id, model }) => model && !scope.mentions(id) && !waived.has(id));
    if (!lapsed || severity !== "blocking" || thread.resolved || settled.has(thread.id)) return [];
    if (session.config.rules?.[rule] === "off" || scope.isWithdrawn(scope.nameAtHead(thread.file))) return [];
    const reason = `The earlier Blocking finding ${lapsed.id} is not shown to be fixed. Fix it, or resolve its thread.`;
    return { event: "REQUEST_CHANGES", reason };
  });
}

/** To someone who posts by hand these are another's threads, and they block all the same. */
const ofTheWorkflow = (threads: readonly Thread[]) =>
  historyOf(
    threads.map((thread) => ({
      ...thread,
      comments: thread.comments.map((comment) => ({ ...comment, ours: comment.author === workflowAccount })),
    })),
  ).own;
