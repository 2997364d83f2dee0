import type { Finding } from "../contract/finding.ts";
import { readFindingMarker } from "../contract/finding-marker.ts";
import { replyMarker } from "../contract/marker.ts";
import { isOpen } from "../contract/outcome.ts";
import type { Placement, Plan } from "../contract/plan.ts";
import type { Thread } from "../contract/thread.ts";
import { checkFix, type PlanEvidence, renamed } from "./fixes.ts";
import type { Fault } from "./reasons.ts";

/** Names the finding or the thread whose row of the plan is at fault. */
export interface PlanFault extends Fault {
  finding?: string;
  thread?: string;
}

/** Checks what a plan leaves unposted and what it resolves, against the threads and the files at the head. */
export function checkPlan(plan: Plan, evidence: PlanEvidence): PlanFault[] {
  if (plan.outcome === "invalidated") return [];
  const threads = new Map(evidence.threads.map((thread) => [thread.id, thread]));
  const placements = new Map(plan.placements.map((placement) => [placement.id, placement]));
  const skips = evidence.review.findings.filter(isOpen).flatMap((finding) => {
    const placement = placements.get(finding.id);
    const fault = checkPlacement(finding, placement, threads.get(placement?.thread ?? ""), evidence);
    return fault ? { ...fault, finding: finding.id } : [];
  });
  const fixes = plan.fixes.flatMap((fix) => {
    const fault = checkFix(fix, threads.get(fix.thread), evidence);
    return fault ? { ...fault, thread: fix.thread } : [];
  });
  const grounded = groundsToResolve(plan, evidence);
  const resolutions = plan.resolve
    .filter(({ thread }) => !grounded.has(thread))
    .map(
      ({ thread }): PlanFault => ({
        reason: "fix-not-verified",
        detail: "It is resolved with no proof, repost or consent.",
        thread,
      }),
    );
  return [...skips, ...fixes, ...resolutions];
}

const markerOf = ({ comments: [first] }: Thread) => first && readFindingMarker(first);

const weThanked = ({ comments }: Thread) =>
  comments.some(({ ours, body }) => ours && replyMarker.read(body)?.says === "fixed");

function checkPlacement(
  finding: Finding,
  placement: Placement | undefined,
  thread: Thread | undefined,
  evidence: PlanEvidence,
): Fault | undefined {
  if (!placement) return { reason: "skip-not-justified", detail: "The plan leaves the finding out." };
  const { scenario } = placement;
  if (scenario === "POST-NEW") return undefined;
  const reason = scenario === "SKIP-COVERED" ? "skip-not-justified" : "shift-misclassified";
  if (!thread) return { reason, detail: "There is no such thread." };
  if (weThanked(thread)) return { reason, detail: "The thread was closed as fixed." };
  const marker = markerOf(thread);
  const isAbout = marker
    ? marker.findings.some(({ id }) => id === finding.id) ||
      (((marker.rule === finding.rule && thread.line === finding.line) ||
        (placement.judged === true && finding.origin === "model" && marker.findings.some(({ model }) => model))) &&
        renamed(thread.file, evidence.changes) === finding.file)
    : personMeans(finding, placement, thread, evidence);
  if (!isAbout) return { reason, detail: "The thread is about something else." };
  if (scenario === "SKIP-COVERED") return undefined;
  if (Boolean(marker) !== (scenario === "RESOLVE-AND-REPOST"))
    return { reason, detail: "Only our own threads are reposted, and only others' get a reply." };
  return thread.line !== null || thread.resolved
    ? { reason, detail: "The thread still has its place, or is resolved." }
    : undefined;
}

function personMeans(finding: Finding, { judged }: Placement, thread: Thread, { changes }: PlanEvidence): boolean {
  const says = (word: string) => thread.comments.some(({ body }) => body.toLowerCase().includes(word.toLowerCase()));
  if (says(finding.id)) return true;
  const file = renamed(thread.file, changes);
  const isNear = [finding, ...(finding.alsoAt ?? [])].some((site) => site.file === file);
  return (says(finding.rule) || judged === true) && isNear;
}

function groundsToResolve(plan: Plan, { threads, consents }: PlanEvidence): Set<string> {
  const planned = [...(plan.review?.comments ?? []), ...plan.fileComments].map(({ body }) =>
    readFindingMarker({ ours: true, body }),
  );
  const ours = threads.filter(markerOf);
  const reposted = new Set([...planned, ...ours.map(markerOf)].flatMap((marker) => marker?.replaces ?? []));
  return new Set([
    ...plan.fixes.filter(({ scenario }) => scenario === "THANK-AND-RESOLVE").map(({ thread }) => thread),
    ...ours.filter((thread) => reposted.has(thread.id) || weThanked(thread)).map(({ id }) => id),
    ...plan.replies
      .filter(({ body }) => consents.includes(replyMarker.read(body)?.id ?? ""))
      .map(({ thread }) => thread),
  ]);
}
