import { isExample } from "../api/file-names.ts";
import type { Track } from "../contract/draft.ts";
import type { FileChange } from "../contract/session.ts";
import { type Document, isDataFile } from "../source/documents.ts";
import { isList, isObject, type Json, memberOf } from "../source/json.ts";
import { lineDifference } from "../source/line-difference.ts";
import { isReadme, readmeBlocks } from "../source/readme.ts";
import { isTypeSpec } from "../source/typespec.ts";
import type { Sides } from "../source/workspace.ts";
import type { Selection } from "./selection.ts";
import { onlyDocsDiffer } from "./typespec/coverage.ts";

const maxFastLines = 200;
const maxFiles = 500;
const maxLines = 50_000;

function versionsOf({ head, base }: Sides, { file, from, status }: FileChange) {
  return { before: status === "added" ? undefined : base?.get(from ?? file), after: head.get(file) };
}

function changedLines(sides: Sides, changes: readonly FileChange[]): number {
  return changes.reduce((sum, change) => {
    const { before, after } = versionsOf(sides, change);
    const { added, removed } = lineDifference(before?.content.text ?? "", after?.content.text ?? "");
    return sum + added + removed;
  }, 0);
}

/** Why the change is too large to review unasked, if it is. */
export function pastGuardrail(sides: Sides, changes: readonly FileChange[]): string | undefined {
  if (changes.length > maxFiles) return `${changes.length} spec files, more than ${maxFiles}`;
  const lines = changedLines(sides, changes);
  return lines > maxLines ? `${lines} lines of specs, more than ${maxLines}` : undefined;
}

/** Fast when only examples and prose changed; full on any doubt. */
export async function trackOf(sides: Sides, { changes, specs, unreviewed }: Selection): Promise<Track> {
  if (!sides.base || changes.length === 0 || unreviewed.length > 0) return "full";
  for (const change of changes) {
    if (isExample(change.file) && !specs.some(({ file }) => file === change.file)) continue;
    const { before, after } = versionsOf(sides, change);
    if (!before || !after || change.from || !(await onlyProseDiffers(before, after))) return "full";
  }
  return changedLines(sides, changes) < maxFastLines ? "fast" : "full";
}

async function onlyProseDiffers(before: Document, after: Document): Promise<boolean> {
  if (isReadme(after.file)) {
    const settings = (readme: Document) =>
      JSON.stringify(readmeBlocks(readme).map(({ tag, content }) => [tag, content.text]));
    return settings(before) === settings(after);
  }
  if (isTypeSpec(after.file)) return onlyDocsDiffer(before, after);
  if (!isDataFile(after.file) || /(tspconfig|suppressions)\.yaml$/.test(after.file)) return false;
  return before.content.data !== undefined && sameApartFromProse(before.content.data, after.content.data, false);
}

function sameApartFromProse(a: Json | undefined, b: Json | undefined, inData: boolean): boolean {
  if (isList(a) && isList(b))
    return a.length === b.length && a.every((item, index) => sameApartFromProse(item, b[index], inData));
  if (!isObject(a) || !isObject(b)) return a === b;
  const sameAt = (key: string) => {
    const [x, y] = [memberOf(a, key), memberOf(b, key)];
    // A property called `description` holds a schema, not a string.
    const isProse =
      !inData && (key === "description" || key === "summary") && typeof x !== "object" && typeof y !== "object";
    const holdsData = key === "enum" || key === "const" || key === "mapping" || (key === "default" && "type" in a);
    return isProse || sameApartFromProse(x, y, inData || holdsData);
  };
  return Object.keys(a).every(sameAt) && Object.keys(b).every((key) => Object.hasOwn(a, key) || sameAt(key));
}
