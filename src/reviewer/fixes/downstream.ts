import type { Api } from "../../api/api.ts";
import { closureOf } from "../../api/reference.ts";
import { Spec } from "../../api/spec.ts";
import { lintContained, startLinter } from "../../lintdiff/contained.ts";
import type { LintMessage } from "../../lintdiff/engine.ts";
import { namesRule } from "../../lintdiff/names.ts";
import type { LintRequest } from "../../lintdiff/worker.ts";
import type { Documents } from "../../source/documents.ts";
import { coversPath, suppressionsFor } from "../../source/suppressions-scope.ts";
import type { Fix } from "./fix.ts";
import { type Slice, sliceOf } from "./slice.ts";
import { batchesOf } from "./trial.ts";

/** The LintDiff errors that a fix would add. */
export type Errors = [LintMessage, ...LintMessage[]];

type Rules = LintRequest["rules"];

const addsOrTightens = ({ document, edits }: Fix) =>
  Spec.of(document)?.dialect === "2.0" &&
  edits.some(
    ({ pointer, value }) =>
      value !== undefined && !(typeof value === "string" && /\/(description|summary)$/.test(pointer)),
  );

const toAskAbout = (fixes: readonly Fix[], { isArm, allSpecs }: Api) =>
  fixes.filter((fix) => isArm && addsOrTightens(fix) && allSpecs.some(({ document }) => document === fix.document));

/** The linter takes as long to load as the fixes take to try, so the two go side by side. */
export async function prepareFor(fixes: readonly Fix[], apis: readonly Api[]): Promise<void> {
  if (apis.some((api) => toAskAbout(fixes, api).length > 0)) await startLinter();
}

class Stopped extends Error {}

/**
 * Asks Microsoft's linter, which is loaded only if there is a fix to ask about. Once it has been stopped at a limit
 * it is not asked again, and the fixes that are left are `unknown`.
 */
export async function conflictsOf(fixes: readonly Fix[], apis: readonly Api[]): Promise<Map<Fix, Errors | "unknown">> {
  const batches = apis.flatMap((api) => batchesOf(toAskAbout(fixes, api)).map((batch) => ({ api, batch })));
  const conflicts: [Fix, Errors | "unknown"][] = [];
  for (const [index, { api, batch }] of batches.entries()) {
    try {
      conflicts.push(...(await conflictsIn(api, batch, "errors")));
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      for (const fix of batches.slice(index).flatMap((left) => left.batch)) conflicts.push([fix, "unknown"]);
      break;
    }
  }
  return new Map(conflicts);
}

async function lint(documents: Documents, files: readonly string[], rules: Rules) {
  const run = await lintContained(closureOf(documents.getAll(files)), files, rules);
  if (!run) throw new Stopped();
  return run;
}

/** One run clears them all. Only a conflict is hunted down by halves, and with only the rules that it trips. */
async function conflictsIn(api: Api, batch: readonly Fix[], rules: Rules): Promise<[Fix, Errors][]> {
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
async function addedErrors({ files, before, after }: Slice, rules: Rules): Promise<LintMessage[]> {
  const { messages } = await lint(after, files, rules);
  if (messages.length === 0) return [];
  const old = await lint(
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
