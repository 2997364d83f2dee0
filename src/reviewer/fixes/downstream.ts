import type { Api } from "../../api/api.ts";
import { Spec } from "../../api/spec.ts";
import type { LintMessage } from "../../lintdiff/engine.ts";
import { lintDiff, lintDiffSeverities } from "../../lintdiff/lint.ts";
import { namesRule } from "../../lintdiff/names.ts";
import { coversPath, suppressionsFor } from "../../source/suppressions-scope.ts";
import type { Fix } from "./fix.ts";
import { type Slice, sliceOf } from "./slice.ts";
import { batchesOf } from "./trial.ts";

/** The LintDiff errors that a fix would add, for each fix that would add any. */
export type Conflicts = Map<Fix, [LintMessage, ...LintMessage[]]>;

const addsOrTightens = ({ document, edits }: Fix) =>
  Spec.of(document)?.dialect === "2.0" &&
  edits.some(
    ({ pointer, value }) =>
      value !== undefined && !(typeof value === "string" && /\/(description|summary)$/.test(pointer)),
  );

/** Asks Microsoft's linter, which is loaded only if there is a fix to ask about. */
export async function conflictsOf(fixes: readonly Fix[], apis: readonly Api[]): Promise<Conflicts> {
  const conflicts: Conflicts = new Map();
  for (const api of apis.filter(({ isArm }) => isArm)) {
    const own = fixes.filter(
      (fix) => addsOrTightens(fix) && api.allSpecs.some(({ document }) => document === fix.document),
    );
    if (own.length === 0) continue;

    // One run clears them all. Only a conflict is hunted down by halves, and with only the rules that it trips.
    const hunt = async (batch: readonly Fix[], rules: readonly string[]): Promise<void> => {
      const [fix, second] = batch;
      const added = await addedErrors(sliceOf(api, batch, "samples"), rules);
      const tripped = added.map(({ rule }) => rule);
      if (!fix || added.length === 0) return;
      if (second) {
        const half = batch.length >> 1;
        for (const part of [batch.slice(0, half), batch.slice(half)]) await hunt(part, tripped);
        return;
      }
      const [first, ...others] = (await addedErrors(sliceOf(api, batch, "every"), tripped)).filter(
        ({ rule, file, path }) =>
          !suppressionsFor(api.documents, file).some((entry) => namesRule(entry.code, rule) && coversPath(entry, path)),
      );
      if (first) conflicts.set(fix, [first, ...others]);
    };
    const errorRules = [...(await lintDiffSeverities())].flatMap(([rule, severity]) =>
      severity === "error" ? rule : [],
    );
    for (const batch of batchesOf(own)) await hunt(batch, errorRules);
  }
  return conflicts;
}

/** A slice alone raises errors that the whole file does not, so only the difference counts. */
async function addedErrors({ files, before, after }: Slice, rules: readonly string[]): Promise<LintMessage[]> {
  const { messages } = await lintDiff(after, files, rules);
  if (messages.length === 0) return [];
  const old = await lintDiff(
    before,
    files,
    messages.map(({ rule }) => rule),
  );
  const left = new Set(old.messages);
  const pairedBy = (isSame: (a: LintMessage, b: LintMessage) => boolean) => (message: LintMessage) => {
    for (const other of left) {
      if (other.rule === message.rule && other.file === message.file && isSame(message, other))
        return !left.delete(other);
    }
    return true;
  };
  return messages
    .filter(({ rule }) => old.finished.includes(rule))
    .filter(pairedBy((a, b) => a.message === b.message && a.path.join() === b.path.join()))
    .filter(pairedBy(isNear));
}

/** An old error moves when a list shifts, or when what it missed is there but still wrong. */
function isNear(a: LintMessage, b: LintMessage): boolean {
  return a.path.every((key, at) => at >= b.path.length || key === b.path[at] || /^\d+$/.test(`${key}${b.path[at]}`));
}
