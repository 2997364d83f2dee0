import type { Finding } from "../contract/finding.ts";
import { byImportance } from "../contract/order.ts";
import { isOpen } from "../contract/outcome.ts";
import type { Placement } from "../contract/plan.ts";
import type { Thread } from "../contract/thread.ts";
import { type History, hasLostPlace, isOnFile, type OwnThread } from "./history.ts";
import type { Judgements } from "./judge.ts";
import { coversOf } from "./people.ts";
import type { Scope } from "./scope.ts";

/** An open finding and the thread that already speaks of it. */
export interface Match {
  finding: Finding;
  scenario: Placement["scenario"];
  thread?: Thread;
  ours?: boolean;
  judged?: boolean;
}

/** Scenarios A to C for each open finding, most important first. */
export function matchFindings({ own, people }: History, scope: Scope, judgements: Judgements): Match[] {
  const open = scope.review.findings.filter(isOpen).sort(byImportance);
  const fileOf = new Map(open.map(({ id, file }) => [id, file]));
  const latest = new Map(own.flatMap((entry) => entry.findings.map(({ id }) => [id, entry] as const)));
  // A finding takes a new id when its element is renamed. A thread of its rule on its very line still speaks of it.
  const idle = own.filter(({ thread, findings }) => !thread.resolved && !findings.some(({ id }) => scope.mentions(id)));
  for (const { id, rule, file, line } of open.filter(({ id }) => !latest.has(id))) {
    const index = idle.findIndex(
      ({ thread, ...marker }) => marker.rule === rule && thread.line === line && scope.nameAtHead(thread.file) === file,
    );
    const [entry] = index < 0 ? [] : idle.splice(index, 1);
    if (entry) latest.set(id, entry);
  }
  const reworded = new Set<string>();
  for (const { id } of open.filter(({ id }) => !latest.has(id))) {
    const entry = own.find(({ thread }) => judgements.covers.get(thread.id)?.includes(id));
    if (!entry) continue;
    reworded.add(id);
    latest.set(id, entry);
  }
  const unraised = open.filter(({ id }) => !latest.has(id));
  const covers = coversOf(unraised, people, scope, judgements.covers);

  // A comment on a whole file has no line to lose; it is lost when its findings have left the file.
  const isLost = ({ thread, findings }: OwnThread) =>
    isOnFile(thread) ? findings.every(({ id }) => fileOf.get(id) !== thread.file) : hasLostPlace(thread);

  return open.map((finding): Match => {
    const entry = latest.get(finding.id);
    if (entry) {
      const scenario = isLost(entry) && !entry.thread.resolved ? "RESOLVE-AND-REPOST" : "SKIP-COVERED";
      return { finding, scenario, thread: entry.thread, ours: true, ...(reworded.has(finding.id) && { judged: true }) };
    }
    const cover = covers.get(finding.id);
    if (!cover) return { finding, scenario: "POST-NEW" };
    const { thread, judged, needsPointer } = cover;
    return { finding, scenario: needsPointer ? "REPLY-LINE-SHIFT" : "SKIP-COVERED", thread, judged };
  });
}
