import { nodeAt } from "../api/node-at.ts";
import { code, listOf } from "../api/phrases.ts";
import { type Dropped, droppedBy } from "../rules/suppressions/dropped.ts";
import { droppedIsFixed } from "../rules/suppressions/dropped-is-fixed.ts";
import { described } from "../rules/suppressions/entries.ts";
import type { Documents } from "../source/documents.ts";
import { pathOf } from "../source/suppressions-where.ts";
import type { Sides } from "../source/workspace.ts";
import type { Scope } from "./scope.ts";

const maxNotes = 10;
const maxShape = 160;

/** For each dropped suppression that raises no finding: the proof that its violation is gone, or that there is none. */
export async function suppressionNotes(
  { head, base }: Sides,
  { changes }: Scope,
  rulesRun: readonly string[],
): Promise<string[]> {
  if (!base || !rulesRun.includes(droppedIsFixed.id)) return [];
  const quiet = (await droppedBy({ head, base, changes })).filter(({ violations }) => violations.length === 0);
  const notes = [...new Set(quiet.map((dropped) => noteOn(dropped, head)))];
  const more = notes.length - maxNotes;
  return more > 0 ? [...notes.slice(0, maxNotes), `Dropped suppressions not listed here: ${more}.`] : notes;
}

function noteOn({ suppression, isNarrowed, linted }: Dropped, head: Documents): string {
  const gone = `The ${described(suppression)} is ${isNarrowed ? "narrowed" : "dropped"}`;
  if (suppression.form !== "readme") return `${gone}. Its own tool, which is not run here, will say if it was needed.`;
  if (linted.length === 0)
    return `${gone}, and was not checked: its files are gone, or LintDiff cannot run that rule on them.`;
  const shapes = suppression.where.slice(0, 2).map((where) => shapeAt(where, linted, head));
  return [`${gone}. LintDiff ran that rule on ${listOf(linted)} and reports nothing that it hid.`, ...shapes]
    .filter(Boolean)
    .join(" ");
}

function shapeAt(where: string, files: readonly string[], head: Documents): string | undefined {
  const path = pathOf(where);
  if (!path) return undefined;
  const node = head
    .getAll(files)
    .map((document) => nodeAt(document, path))
    .find(({ exists }) => exists);
  if (!node) return `Nothing stands at ${code(where)} now.`;
  const [{ line }, shape] = [node.document.content.locate(node.pointer), JSON.stringify(node.value)];
  return `Line ${line} now holds ${code(shape.length > maxShape ? `${shape.slice(0, maxShape)}…` : shape)}.`;
}
