import type { Finding } from "../contract/finding.ts";
import { replyMarker } from "../contract/marker.ts";
import type { Thread } from "../contract/thread.ts";
import { hasLostPlace, ourReplies } from "./history.ts";
import type { Scope } from "./scope.ts";

/** People comment on any line of the element that they mean. */
const nearLines = 5;

const wordsCache = new WeakMap<Thread, Set<string>>();

/** Whether someone names the rule, or a finding's id, where readers can see it. */
export function cites(thread: Thread, word: string): boolean {
  let words = wordsCache.get(thread);
  if (!words) {
    const said = thread.comments.filter(({ ours, body }) => !(ours && replyMarker.read(body)));
    const text = said.map(({ body }) => body.replace(/<!--.*?(-->|$)/gs, " ")).join(" ");
    words = new Set(text.toLowerCase().match(/[a-z0-9]+([-_][a-z0-9]+)*/g));
    wordsCache.set(thread, words);
  }
  return words.has(word.toLowerCase());
}

/** Undefined where the thread stands somewhere else. One without a line may be about any line of its file. */
export function distanceBetween(thread: Thread, finding: Finding, scope: Scope): number | undefined {
  const file = scope.nameAtHead(thread.file);
  const line = thread.line ?? thread.originalLine ?? 1;
  const sites = [finding, ...(finding.alsoAt ?? [])].filter((site) => site.file === file);
  if (sites.length === 0) return undefined;
  const distance = Math.min(...sites.map((site) => Math.abs(site.line - line)));
  if (thread.line === null) return nearLines + 1 + distance;
  return distance <= nearLines ? distance : undefined;
}

export interface Cover {
  thread: Thread;
  judged: boolean;
  /** The thread has lost its place and we have not yet said where the finding is. */
  needsPointer: boolean;
}

/**
 * Pairs findings with people's threads about the same problem, nearest first, one thread to a finding and rule.
 * A thread covers every finding whose id it shows: it may be a comment of ours, posted under another name.
 */
export function coversOf(
  findings: readonly Finding[],
  people: readonly Thread[],
  scope: Scope,
  judged: ReadonlyMap<string, readonly string[]>,
): Map<string, Cover> {
  const pairs = people.flatMap((thread) => {
    const pointedAt = ourReplies(thread).map(({ id }) => id);
    return findings.flatMap((finding) => {
      const isNamed = cites(thread, finding.id);
      const isCited = isNamed || cites(thread, finding.rule);
      const isPointed = pointedAt.includes(finding.id);
      if (!isCited && !isPointed && !judged.get(thread.id)?.includes(finding.id)) return [];
      const isAnswered = pointedAt.length > 0;
      const distance = isPointed || isNamed ? -1 : isAnswered ? undefined : distanceBetween(thread, finding, scope);
      const needsPointer = hasLostPlace(thread) && !thread.resolved && !isAnswered;
      return distance === undefined ? [] : { finding, distance, thread, judged: !isCited && !isPointed, needsPointer };
    });
  });
  const covers = new Map<string, Cover>();
  const used = new Set<string>();
  for (const { finding, distance, ...cover } of pairs.sort((a, b) => a.distance - b.distance)) {
    const use = `${cover.thread.id} ${finding.rule}`;
    if (covers.has(finding.id) || (used.has(use) && distance >= 0)) continue;
    covers.set(finding.id, { ...cover, needsPointer: cover.needsPointer && !used.has(use) });
    used.add(use);
  }
  return covers;
}
