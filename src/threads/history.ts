import { type FindingMarker, readFindingMarker } from "../contract/finding-marker.ts";
import { replyMarker } from "../contract/marker.ts";
import type { Thread } from "../contract/thread.ts";

export interface OwnThread extends FindingMarker {
  thread: Thread;
}

/** A retired thread covers nothing, so a fault that comes back is raised again. */
export interface History {
  own: OwnThread[];
  /** Anyone else's, other workflows of the same account included. */
  people: Thread[];
  /** Ours that we have thanked for or reposted. */
  retired: Thread[];
}

export const ourReplies = ({ comments }: Thread) =>
  comments.slice(1).flatMap(({ ours, body }) => (ours && replyMarker.read(body)) || []);

/** A thread that the host followed to a new line has not lost its place. */
export const hasLostPlace = ({ line, originalLine }: Thread) => line === null && originalLine !== null;

export const isOnFile = ({ line, originalLine }: Thread) => line === null && originalLine === null;

export function historyOf(threads: readonly Thread[]): History {
  const marked = threads.map((thread) => ({
    thread,
    marker: thread.comments[0] && readFindingMarker(thread.comments[0]),
  }));
  const replaced = new Set(marked.flatMap(({ marker }) => marker?.replaces ?? []));
  const history: History = { own: [], people: [], retired: [] };
  for (const { thread, marker } of marked) {
    const isRetired = replaced.has(thread.id) || ourReplies(thread).some(({ says }) => says === "fixed");
    if (marker && isRetired) history.retired.push(thread);
    else if (marker) history.own.push({ ...marker, thread });
    else if (!isRetired) history.people.push(thread);
  }
  return history;
}
