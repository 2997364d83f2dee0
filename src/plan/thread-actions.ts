import type { Plan } from "../contract/plan.ts";
import type { Thread } from "../contract/thread.ts";
import { consentReply, movedReply, thanksReply } from "../report/replies.ts";
import { type Gone, unproven } from "../threads/gone.ts";
import { type History, ourReplies } from "../threads/history.ts";
import type { Match } from "../threads/matches.ts";
import type { NewComment } from "./comments.ts";
import { isSelected, type PlanInputs } from "./inputs.ts";

/** Each costs a request of its own, and a first review may take 30 in all. */
const maxPointers = 3;

type Actions = Pick<Plan, "replies" | "resolve" | "proposed" | "fixes">;

interface Reconciled {
  history: History;
  matches: readonly Match[];
  gone: readonly Gone[];
  comments: readonly NewComment[];
}

const refOf = ({ id, url }: Thread) => ({ thread: id, url });

export const replacedBy = ({ matches }: NewComment) => [...new Set(matches.flatMap(({ thread }) => thread ?? []))];

export function threadActions({ history, matches, gone, comments }: Reconciled, inputs: PlanInputs): Actions {
  const { head, options, refused } = inputs;
  const actions: Actions = { replies: pointers(matches, inputs), resolve: [], proposed: [], fixes: [] };
  for (const { id, fix, withdrawn, ...rest } of gone) {
    const ref = { thread: fix.thread, url: fix.url };
    const isRefused = refused.threads.has(fix.thread);
    const doubt = rest.doubt ?? (isRefused ? unproven : undefined);
    const isPersons = fix.scenario === "PROPOSE-HUMAN-RESOLVE";
    if (isPersons && isRefused) continue;
    if (isPersons || !doubt) actions.fixes.push(fix);
    if (doubt && !options.apply?.includes(id)) actions.proposed.push({ ...ref, id, reason: doubt });
    else if (isSelected(options, id)) {
      actions.replies.push({ ...ref, body: doubt ? consentReply(id, head) : thanksReply(id, head, withdrawn) });
      actions.resolve.push(ref);
    }
  }
  // An earlier run may have been stopped, or refused, before it resolved these. Someone's last word keeps one open.
  const unfinished = history.retired.filter(({ resolved, comments }) => !resolved && comments.at(-1)?.ours);
  actions.resolve.push(...[...new Set([...comments.flatMap(replacedBy), ...unfinished])].map(refOf));
  return actions;
}

function pointers(matches: readonly Match[], { head, options }: PlanInputs): Plan["replies"] {
  const made = matches.filter(({ thread, ours }) => thread && !ours && ourReplies(thread).length > 0).length;
  return matches
    .filter(({ scenario, finding }) => scenario === "REPLY-LINE-SHIFT" && isSelected(options, finding.id))
    .slice(0, Math.max(0, maxPointers - made))
    .flatMap(({ thread, finding }) =>
      thread ? { ...refOf(thread), body: movedReply(finding, head, options.links ?? {}) } : [],
    );
}
