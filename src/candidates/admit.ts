import { type Static, Type } from "@sinclair/typebox";
import type { Candidate } from "../contract/candidates.ts";
import { Closed } from "../contract/common.ts";
import { diffOf } from "./diff.ts";
import { applyEdits, Edit, type Files, Rejection } from "./edits.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { hardened, isAlternative } from "./rank.ts";

export const Attempt = Closed({
  idea: Type.String({ description: "One sentence: what this fix does differently" }),
  edits: Type.Array(Edit),
});
export type Attempt = Static<typeof Attempt>;

const maxIdea = 300;
/** More than this in a round, rejected ones included, are not looked at. */
const maxAttempts = 8;

interface Answers {
  round: number;
  /** How many alternatives may be tested. */
  room: number;
  hardening: Attempt | undefined;
  alternatives: readonly Attempt[];
}

/** The earlier candidates, and this round's after them. */
export function admitAll(answers: Answers, files: Files, earlier: readonly Candidate[]): Candidate[] {
  const { round, room, hardening, alternatives } = answers;
  const candidates = [...earlier];
  const enter = (name: string, attempt: Attempt) => candidates.push(admit({ name, round }, attempt, files, candidates));
  if (hardening) enter(hardened, hardening);
  for (const attempt of alternatives.slice(0, maxAttempts)) {
    const others = candidates.filter(({ name }) => isAlternative(name));
    if (others.filter((it) => it.diff && it.round === round).length >= room) break;
    enter(`try-fix-${others.length + 1}`, attempt);
  }
  return candidates;
}

/** Turns what a model wrote into a candidate: one with a diff to test, or one with the reason why not. */
export function admit(
  { name, round }: Pick<Candidate, "name" | "round">,
  { idea, edits }: Attempt,
  files: Files,
  earlier: readonly Candidate[],
): Candidate {
  const candidate = { name, round, idea: idea.slice(0, maxIdea), removes: [] };
  try {
    const rewrites = applyEdits(edits, files);
    const fingerprint = fingerprintOf(rewrites);
    if (fingerprint === fingerprintOf([])) throw new Rejection("It is a near-copy of the pull request.");
    const twin = earlier.find((other) => other.fingerprint === fingerprint);
    if (twin) throw new Rejection(`It is a near-copy of \`${twin.name}\`.`);
    return { ...candidate, diff: diffOf(rewrites), fingerprint };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return { ...candidate, rejected: error.message };
  }
}
