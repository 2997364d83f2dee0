import type { Config } from "../../contract/config.ts";
import type { State } from "../../contract/state.ts";

const minuteMs = 60_000;
const dayMs = 24 * 60 * minuteMs;

export const rerunsOfLastDay = ({ reruns = [] }: State, now: number) =>
  reruns.filter((at) => Date.parse(at) > now - dayMs);

/**
 * Why a reviewed pull request is worth another review, if it is. Commits are told by SHA, since a rebase keeps
 * their dates, and from the last review that began, so that one which keeps failing is not tried for ever.
 */
export function activitySince({ started }: State, head: string, repliedAt: readonly string[]): string | undefined {
  if (!started) return undefined;
  if (head !== started.head) return "a new commit";
  return repliedAt.some((at) => Date.parse(at) > Date.parse(started.at)) ? "the author's reply" : undefined;
}

/** Why a queued pull request has to wait, if it has. */
export function reasonToWait(state: State, { reruns = {} }: Config, now: number): string | undefined {
  const { "cooldown-minutes": cooldown = 60, "daily-limit": limit = 3 } = reruns;
  if (rerunsOfLastDay(state, now).length >= limit) return `the daily limit of ${limit} is reached`;
  const isRecent = state.started && now - Date.parse(state.started.at) < cooldown * minuteMs;
  return isRecent ? `the last review began less than ${cooldown} minutes ago` : undefined;
}
