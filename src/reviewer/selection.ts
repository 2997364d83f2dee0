import type { Spec } from "../api/spec.ts";
import type { Unreviewed } from "../contract/draft.ts";
import type { FileChange, Session } from "../contract/session.ts";
import { type Document, isDataFile } from "../source/documents.ts";
import { pathMatcher } from "../source/globs.ts";
import { isReadme } from "../source/readme.ts";
import { isTypeSpec } from "../source/typespec.ts";
import type { Workspace } from "../source/workspace.ts";
import { roleOf } from "./file-role.ts";

/** The changed files, sorted by what they are. */
export interface Selection {
  /** Those that have to do with an API. */
  changes: FileChange[];
  specs: Spec[];
  deletedSpecs: Spec[];
  /** Not specs, but perhaps part of one: schema fragments and examples. Deleted ones too. */
  fragments: string[];
  broken: Document[];
  unreviewed: Unreviewed[];
  /** Source code and the like. */
  others: FileChange[];
}

export function includedBy({ config: { specs } }: Session): (file: string) => boolean {
  const [included, excluded] = [specs?.include && pathMatcher(specs.include), pathMatcher(specs?.exclude)];
  return (file) => (!included || included(file)) && !excluded(file);
}

export function select(session: Session, { head, base, changes }: Workspace): Selection {
  const selection: Selection = {
    changes: [],
    specs: [],
    deletedSpecs: [],
    fragments: [],
    broken: [],
    unreviewed: [],
    others: [],
  };
  const isIncluded = includedBy(session);
  const included = changes.filter(({ file }) => isIncluded(file));
  const readable = included.filter(({ file }) => isDataFile(file) || isReadme(file) || isTypeSpec(file));
  head.tree.prefetch(readable.map(({ file }) => file));
  base?.tree.prefetch(readable.map(({ file, from }) => from ?? file));
  const named = new Set(session.options.paths);
  for (const change of changes) {
    const { file } = change;
    const role = named.has(file) || isIncluded(file) ? roleOf(change, named.has(file), { head, base }) : undefined;
    (role ? selection.changes : selection.others).push(change);
    if (role?.spec) selection.specs.push(role.spec);
    if (role?.deletedSpec) selection.deletedSpecs.push(role.deletedSpec);
    if (role?.isFragment) selection.fragments.push(file);
    if (role?.broken) selection.broken.push(role.broken);
    if (role?.unread) selection.unreviewed.push({ file, reason: role.unread });
  }
  return selection;
}
