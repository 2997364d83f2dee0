import { admitAll } from "../../candidates/admit.ts";
import { askAlternatives, askHardened, askRemoved, type Brief } from "../../candidates/ask.ts";
import { type Contest, findingsOn, roomFor } from "../../candidates/contest.ts";
import type { Files } from "../../candidates/edits.ts";
import { attemptShown, changeShown, evidenceShown, listed } from "../../candidates/material.ts";
import { offLimits } from "../../candidates/off-limits.ts";
import { askRewording } from "../../candidates/reword.ts";
import type { Candidate, Proposals } from "../../contract/candidates.ts";
import { messageOf } from "../../contract/errors.ts";
import { blocks } from "../../contract/outcome.ts";
import type { Change } from "../../gate/change.ts";
import { readOnlyTools } from "../../model/tools.ts";
import { openSides } from "../../source/workspace.ts";
import { onBench } from "../test.ts";

/**
 * One round of asking the model. It runs no code, and a question that fails costs only its own part.
 * @param earlier The first round, with its trials.
 */
export async function propose(contest: Contest, earlier?: Proposals): Promise<Proposals> {
  const { change, gate, author, critic, text } = contest;
  const round = earlier ? 2 : 1;
  const notes = new Set(earlier?.notes);
  const orNote = <T>(part: string, asking: Promise<T> | false | undefined) =>
    Promise.resolve(asking || undefined).catch((error) => void notes.add(`${part}: ${messageOf(error)}`));

  const sides = openSides(change.session, change.git);
  const findings = findingsOn(contest);
  const room = roomFor(contest, earlier);
  const shown = changeShown(sides, change.changes, gate);
  const description = await orNote("The linked issues were not read", room > 0 && contest.description?.());
  const material = [
    listed("what the pull request says it is for", description ? [description] : []),
    shown,
    evidenceShown(gate, findings),
    ...(earlier?.candidates.map((candidate) => attemptShown(candidate, gate)) ?? []),
  ].join("\n");
  const brief: Brief = { material, tools: readOnlyTools(sides) };
  const hardens = room > 0 && !earlier && findings.length > 0;
  const [alternatives, hardening, rewording = earlier?.rewording] = await Promise.all([
    orNote(`No alternative in round ${round}`, room > 0 && askAlternatives(author, brief, room)),
    orNote("The findings were not mended", hardens && askHardened(author, brief)),
    orNote(
      "The title and description were not checked",
      !earlier && text?.().then((from) => askRewording(author, from, shown)),
    ),
  ]);

  const answers = { round, room, hardening, alternatives: alternatives ?? [] };
  const candidates = await withFiles(change, (files) => admitAll(answers, files, earlier?.candidates ?? []));
  const blocking = findings.filter(blocks);
  const judged = async (candidate: Candidate): Promise<Candidate> => {
    if (!candidate.diff || candidate.round !== round || blocking.length === 0) return candidate;
    const asking = askRemoved(critic, brief.tools, candidate.diff, blocking);
    const removes = await orNote(`\`${candidate.name}\` was not checked against the findings`, asking);
    return { ...candidate, removes: removes ?? [] };
  };
  return {
    schemaVersion: 1,
    round,
    answered: alternatives !== undefined || !!earlier?.answered,
    candidates: await Promise.all(candidates.map(judged)),
    notes: [...notes].sort(),
    ...(rewording && { rewording }),
    usage: author.budget.usage,
  };
}

/** The bytes come from the trees that the tests run on, which a work tree's own files need not equal. */
const withFiles = <T>(change: Change, use: (files: Files) => T) =>
  onBench(change, undefined, async ({ workTree }, head) =>
    use({
      offLimits: offLimits(change.session.config, change.head),
      bytesOf(side, file) {
        change[side].prefetch([file]);
        return workTree.bytesOf(side === "head" ? head : change.baseSha, file);
      },
    }),
  );
