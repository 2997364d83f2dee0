import { maxBodyLength } from "../contract/html-comment.ts";
import { type CriticMode, reviewStateMarker } from "../contract/marker.ts";
import type { PullRequestRef } from "../contract/session.ts";
import type { State } from "../contract/state.ts";
import { replaceState, stateMarker } from "../contract/state-marker.ts";
import { fitSections, paragraphs, type Section } from "../markdown/sections.ts";
import { fullReport, type Links } from "./links.ts";

export interface Frame {
  pullRequest?: Pick<PullRequestRef, "repository" | "number"> | undefined;
  state: State;
  links?: Links;
}

/** Later runs add a lock or a waiver, and the poster a note, to a summary that is already written. */
const reserve = 5000;

export function stateLine(mode: CriticMode, iteration: number, pullRequest: Frame["pullRequest"]): string {
  const pr = pullRequest && `${pullRequest.repository}#${pullRequest.number}`;
  return reviewStateMarker.write({ "critic-mode": mode, iteration, pr });
}

/** A summary comment: `top` in full, as much of the sections as fits, and the state. */
export function framed(top: string, sections: readonly Section[], { state, links = {} }: Frame): string {
  const room = maxBodyLength - reserve - top.length - stateMarker(state).length;
  return replaceState(paragraphs(top, fitSections(sections, room, fullReport(links))), state);
}
