import type { Draft } from "../contract/draft.ts";
import { digestOf } from "../contract/identity.ts";
import type { Review } from "../contract/review.ts";
import type { Session } from "../contract/session.ts";
import { shaOf } from "../contract/sides.ts";
import { readHandoff } from "../critic/handoff.ts";
import { concluded, subjectOf } from "./critique.ts";

/** The review that a pasted `countersign critic` output leaves of a saved draft. Throws an InputError if it does not fit. */
export function reviewFromHandoff(session: Session, draft: Draft, pasted: string): Review {
  const verdict = readHandoff(pasted, {
    subject: subjectOf(session),
    head: shaOf(session.head),
    base: shaOf(session.base),
    draftDigest: digestOf(draft),
    iteration: 1,
  });
  return concluded(session, draft, verdict);
}
