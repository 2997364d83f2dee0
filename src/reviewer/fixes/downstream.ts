import type { Api } from "../../api/api.ts";
import { Spec } from "../../api/spec.ts";
import type { LintMessage } from "../../lintdiff/engine.ts";
import { lintDiff, lintDiffSeverities } from "../../lintdiff/lint.ts";
import { namesRule } from "../../lintdiff/names.ts";
import { coversPath, suppressionsFor } from "../../source/suppressions-scope.ts";
import type { Fix } from "./fix.ts";
import { type Slice, sliceOf } from "./slice.ts";
import { batchesOf } from "./trial.ts";

/** The LintDiff errors that a fix would add. */
export type Errors = [LintMessage, ...LintMessage[]];

const addsOrTightens = ({ document, edits }: Fix) =>
  Spec.of(document)?.dialect === "2.0" &&
  edits.some(
    ({ pointer, value }) =>
      value !== undefined && !(typeof value === "string" && /\/(description|summary)$/.test(pointer)),
  );

/** Asks Microsoft's linter, which is loaded only if there is a fix to ask about. */
export async function conflictsOf(fixes: readonly Fix[], apis: readonly Api[]): Promise<Map<Fix, Errors>> {
  const conflicts: [Fix, Errors][] = [];
  for (const api of apis.filter(({ isArm }) => isArm)) {
    const isOwn = (fix: Fix) => api.allSpecs.some(({ document }) => document === fix.document);
    for (const batch of batchesOf(fixes.filter(addsOrTightens).filter(isOwn))) {
      const rules = [...(await lintDiffSeverities())].flatMap(([rule, severity]) => (severity === "error" ? rule : []));
      conflicts.push(...(await conflictsIn(api, batch, rules)));
    }
  }
  return new Map(conflicts);
}

/** One run clears them all. Only a conflict is hunted down by halves, and with only the rules that it trips. */
async function conflictsIn(api: Api, batch: readonly Fix[], rules: readonly string[]): Promise<[Fix, Errors][]> {
  const tripped = (await addedErrors(sliceOf(api, batch, "samples"), rules)).map(({ rule }) => rule);
  if (tripped.length === 0) return [];
  const conflicts: [Fix, Errors][] = [];
  for (const half of [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)]) {
    const [fix, second] = half;
    if (second) conflicts.push(...(await conflictsIn(api, half, tripped)));
    else if (fix) {
      const added = await addedErrors(sliceOf(api, half, "every"), tripped);
      const [first, ...others] = added.filter((error) => !isSuppressed(api, error));
      if (first) conflicts.push([fix, [first, ...others]]);
    }
  }
  return conflicts;
}

const isSuppressed = ({ documents }: Api, { rule, file, path }: LintMessage) =>
  suppressionsFor(documents, file).some((entry) => namesRule(entry.code, rule) && coversPath(entry, path));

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
