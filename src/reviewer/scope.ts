import { isExample } from "../api/file-names.ts";
import { exceededReferenceLimit } from "../api/reference-limits.ts";
import { guardrailAdvice } from "../contract/defaults.ts";
import type { Reviewed, Track, Unreviewed } from "../contract/draft.ts";
import type { FileChange, Session } from "../contract/session.ts";
import type { Document } from "../source/documents.ts";
import { loneCrNotes, notUtf8, undecodable } from "../source/encoding.ts";
import { pathMatcher } from "../source/globs.ts";
import type { Workspace } from "../source/workspace.ts";
import { Counterparts } from "./counterparts.ts";
import { includedBy, type Selection, select } from "./selection.ts";
import { pastGuardrail, trackOf } from "./triage.ts";
import { unreviewedTypeSpec } from "./typespec/coverage.ts";
import { type Unit, unitsOf } from "./units.ts";
import { maxSearchedFiles, usersOf } from "./users.ts";

/** What a review covers, and what it leaves out. */
export interface Scope {
  track: Track;
  units: Unit[];
  changes: FileChange[];
  broken: Document[];
  /** Changed files that have nothing to do with an API. */
  others: FileChange[];
  counterparts: Counterparts | undefined;
  reviewed: Reviewed[];
  unreviewed: Unreviewed[];
  notes: string[];
}

export async function scopeOf(session: Session, workspace: Workspace): Promise<Scope> {
  const { head, base } = workspace;
  const selection = chosen(session, workspace);
  const notes = encodingNotes(workspace, selection.changes);
  const unreviewed = [...selection.unreviewed, ...(await unreviewedTypeSpec(workspace, selection))];
  const isIncluded = includedBy(session);

  // `check` reviews what it is given; only a fragment, which means nothing alone, brings in the specs that use it.
  const moved = selection.changes.flatMap(({ from }) => from ?? []);
  const shared = base ? [...selection.specs, ...selection.deletedSpecs].map(({ file }) => file) : [];
  const users = usersOf(head, [...selection.fragments, ...shared, ...moved], isIncluded);
  const unused = new Set(
    selection.fragments.filter(
      (file) => !users.used.has(file) && !isExample(file) && !selection.broken.some((broken) => broken.file === file),
    ),
  );
  if (users.capped) {
    notes.push(
      `The search for specs that use the changed files stopped at the nearest ${maxSearchedFiles} files; specs further away were not reviewed.`,
    );
  }

  const specs = [...new Set([...selection.specs, ...users.specs])];
  const counterparts = base && new Counterparts(head, base, workspace.changes);
  const changes = selection.changes.filter(({ file }) => !unused.has(file));
  const units = unitsOf(head, specs, selection.deletedSpecs, counterparts, session.config.profile).filter((unit) => {
    const refused = refusedOf(unit);
    unreviewed.push(...refused);
    return refused.length === 0;
  });
  const skipped = new Set(unreviewed.map(({ file }) => file));
  const files = new Set([...changes, ...specs].map(({ file }) => file).filter((file) => !skipped.has(file)));
  return {
    track: await trackOf(workspace, { ...selection, changes, unreviewed }),
    units,
    changes,
    broken: selection.broken,
    others: [...selection.others, ...selection.changes.filter(({ file }) => unused.has(file))],
    counterparts,
    reviewed: Array.from(files, (file) => {
      const previous = counterparts?.of(file);
      return previous ? { file, previous } : { file };
    }),
    unreviewed,
    notes,
  };
}

/** A stray byte costs a file none of its findings, but the names that it is in, and so their ids, are misread. */
function encodingNotes({ head, base }: Workspace, changes: readonly FileChange[]): string[] {
  return changes.flatMap(({ file, from = file }) => {
    const content = head.get(file)?.content;
    const isNew = content?.text.includes(undecodable) && !base?.get(from)?.content.text.includes(undecodable);
    if (!content || content.text.includes("\0")) return [];
    return [...(isNew ? [notUtf8(file, content)] : []), ...loneCrNotes(file, content)];
  });
}

/** An API's specs are reviewed together and against its earlier versions, so one past a limit stops them all. */
function refusedOf({ api, previous }: Unit): Unreviewed[] {
  const specs = [api, ...previous.map((old) => old.api)].flatMap(({ specs }) => specs);
  for (const spec of specs) {
    const limit = exceededReferenceLimit(spec);
    if (!limit) continue;
    const other = api.specs.includes(spec) ? spec.file : `At the base, ${spec.file}`;
    return (api.specs.length > 0 ? api.specs : [spec]).map((own) => ({
      file: own.file,
      reason: `${own === spec ? "It" : other} ${limit}.`,
    }));
  }
  return [];
}

/** Applies `--only` and the size guardrail. What they leave out is listed. */
function chosen(session: Session, workspace: Workspace): Selection {
  const { only, all } = session.options;
  const whole = select(session, workspace);
  const narrowed = (isKept: (file: string) => boolean, reason: string) => {
    const selection = select(session, { ...workspace, changes: workspace.changes.filter(({ file }) => isKept(file)) });
    if (workspace.base)
      selection.unreviewed.push(
        ...whole.changes.filter(({ file }) => !isKept(file)).map(({ file }) => ({ file, reason })),
      );
    return selection;
  };
  if (only?.length) return narrowed(pathMatcher(only), "It does not match `--only`.");
  const size =
    workspace.base && !all && session.command === "review" ? pastGuardrail(workspace, whole.changes) : undefined;
  return size ? narrowed(() => false, `The change has ${size}. ${guardrailAdvice}`) : whole;
}
