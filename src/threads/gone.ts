import type { Claim } from "../contract/claim.ts";
import { findingId } from "../contract/identity.ts";
import type { Fix } from "../contract/plan.ts";
import type { Thread } from "../contract/thread.ts";
import { type History, hasLostPlace, type OwnThread } from "./history.ts";
import type { Judgements } from "./judge.ts";
import type { Match } from "./matches.ts";
import { cites } from "./people.ts";
import type { Scope } from "./scope.ts";

/** An open thread whose fault is no longer reported. */
export interface Gone {
  /** What `/review apply` calls it. */
  id: string;
  fix: Fix;
  /** Why it waits for a maintainer's consent. Without a doubt, the critic still has to find a claim false. */
  doubt?: string;
  withdrawn: boolean;
}

/** Scenarios E and F. */
export function goneThreads(history: History, matches: readonly Match[], scope: Scope, judgements: Judgements): Gone[] {
  const inUse = new Set(matches.map(({ thread }) => thread));
  const isIdle = (thread: Thread) => !thread.resolved && !inUse.has(thread);
  return [
    ...history.own.flatMap((own) => (isIdle(own.thread) && goneOfOurs(own, scope, judgements)) || []),
    ...history.people.flatMap((thread) => (isIdle(thread) && goneOfPerson(thread, scope, judgements)) || []),
  ];
}

export const unproven = "It is no longer reported, but none of the facts that it rested on is shown to have changed.";

function goneOfOurs({ thread, rule, findings }: OwnThread, scope: Scope, { fixed }: Judgements): Gone | undefined {
  const isWaived = (id: string) => scope.review.findings.some((finding) => finding.id === id && finding.waived);
  const members = findings.filter(({ id }) => !isWaived(id));
  const [first] = members;
  if (!rule || !first) return undefined;
  const files = members.map(({ file }) => scope.nameAtHead(file ?? thread.file));
  if (members.some(({ id }) => scope.mentions(id)) || !files.every((file) => scope.wouldReport(rule, file))) {
    return undefined;
  }
  const withdrawn = files.every((file) => scope.isWithdrawn(file));
  if (members.some(({ model }) => model) && !fixed.has(thread.id)) return undefined;
  const claims = members.flatMap((member) => member.claims.map((claim) => renamed(claim, scope)));
  const fix: Fix = { ...fixAt(thread, scope), scenario: "THANK-AND-RESOLVE", rule, claims };
  return {
    id: first.id,
    fix,
    withdrawn,
    ...(members.some((member) => member.claims.length === 0) && { doubt: unproven }),
  };
}

function goneOfPerson(thread: Thread, scope: Scope, { fixed }: Judgements): Gone | undefined {
  if (!hasLostPlace(thread)) return undefined;
  const at = fixAt(thread, scope);
  const { rulesRun, findings, dropped } = scope.review;
  const cited = rulesRun.filter((rule) => cites(thread, rule));
  const isSilent = (rule: string) =>
    scope.wouldReport(rule, at.file) &&
    !dropped.some((entry) => entry.rule === rule) &&
    !findings.some((finding) => finding.rule === rule && finding.file === at.file);
  const [rule] = cited;
  if (!cited.every(isSilent) || !(rule || fixed.has(thread.id))) return undefined;
  return {
    id: findingId("thread", thread.id),
    fix: { ...at, scenario: "PROPOSE-HUMAN-RESOLVE", ...(rule && { rule }), claims: [] },
    doubt: `The line of this person's thread has changed, and ${rule ? `${rule} finds nothing in the file` : "a model judges it done"}.`,
    withdrawn: false,
  };
}

const fixAt = ({ id, url, file }: Thread, scope: Scope) => ({ thread: id, url, file: scope.nameAtHead(file) });

function renamed(claim: Claim, scope: Scope): Claim {
  const file = scope.nameAtHead(claim.file);
  if (claim.kind !== "ref" || !claim.target) return { ...claim, file };
  return { ...claim, file, target: { ...claim.target, file: scope.nameAtHead(claim.target.file) } };
}
