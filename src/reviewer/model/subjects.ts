import { isExample } from "../../api/file-names.ts";
import { Spec } from "../../api/spec.ts";
import type { Unjudged, Unreviewed } from "../../contract/draft.ts";
import type { FileChange, Session } from "../../contract/session.ts";
import { isMechanical } from "../../rules/configured.ts";
import type { Rule } from "../../rules/rule.ts";
import { guidelineRule } from "../../rules/statements/guideline.ts";
import { isDataFile } from "../../source/documents.ts";
import { pathMatcher } from "../../source/globs.ts";
import { isTypeSpec } from "../../source/typespec.ts";
import type { Workspace } from "../../source/workspace.ts";
import type { Scope } from "../scope.ts";

export interface Context {
  session: Session;
  workspace: Workspace;
  scope: Scope;
  rules: readonly Rule[];
}

/** A changed file that calls for judgement. */
export interface Subject extends FileChange {
  kind: "arm" | "openapi" | "code";
}

const proseOrPicture =
  /\.(md|markdown|rst|adoc|png|jpe?g|gif|webp|ico|svg|pdf)$|(^|\/)(licen[cs]e|notice|authors|changelog|readme)(\.txt)?$/i;

export function subjectsOf(context: Context): Subject[] {
  return context.session.command === "diff" ? [] : [...apiSubjects(context), ...codeSubjects(context)];
}

function apiSubjects({ session, workspace: { head }, scope }: Context): Subject[] {
  const skipped = new Set(scope.unreviewed.map(({ file }) => file));
  const present = scope.changes.filter(({ file, status }) => status !== "deleted" && !skipped.has(file));
  const hasTypeSpec = present.some(({ file }) => isTypeSpec(file));
  return present.flatMap((change): Subject | [] => {
    const { file } = change;
    const isApi = isTypeSpec(file) || (isDataFile(file) && !/(tspconfig|suppressions)\.yaml$/.test(file));
    const document = isApi ? head.get(file) : undefined;
    const spec = document && Spec.of(document);
    // The author edits the TypeSpec, not what it emits.
    if (!document || (spec ? spec.isGenerated && hasTypeSpec : isExample(file))) return [];
    const unit = spec && scope.units.find(({ api }) => api.specs.includes(spec));
    const { profile = "auto" } = session.config;
    const looksArm = scope.units.some(({ api }) => api.isArm) || document.content.text.includes("ResourceManager");
    return {
      ...change,
      kind: (unit?.api.isArm ?? (profile === "auto" ? looksArm : profile === "arm")) ? "arm" : "openapi",
    };
  });
}

function codeSubjects({ session, workspace, scope }: Context): Subject[] {
  if (session.command !== "review") return [];
  // Not `scope.others`, which lacks what `--only` and the size guardrail leave out.
  const ofApi = new Set([...scope.changes, ...scope.unreviewed].map(({ file }) => file));
  const isExcluded = pathMatcher(session.config.specs?.exclude);
  return workspace.changes
    .filter(({ file }) => !ofApi.has(file) && !proseOrPicture.test(file) && !(isDataFile(file) && isExcluded(file)))
    .map((change) => ({ ...change, kind: "code" }));
}

/** The statements that a model applies to one kind of file. */
export const rulesFor = (kind: Subject["kind"], { session, scope, rules }: Context) =>
  rules.filter((rule) => {
    if (isMechanical(rule)) return false;
    if (rule.id === guidelineRule.id) return !!session.config.guidelines?.length;
    if (kind === "code") return rule.profile === "code";
    return scope.track === "full" && (rule.profile === kind || rule.profile === "any");
  });

/** What is left when there is no model. */
export function unjudgedOf(subjects: readonly Subject[], context: Context): Unjudged | undefined {
  const kinds = [...new Set(subjects.map(({ kind }) => kind))];
  const ids = [...new Set(kinds.flatMap((kind) => rulesFor(kind, context).map(({ id }) => id)))];
  const files = subjects.flatMap(({ file, kind }): Unreviewed | [] =>
    kind === "code" ? { file, reason: "Only a model reads source code." } : [],
  );
  if (ids.length + files.length === 0) return undefined;
  const guidelines = ids.includes(guidelineRule.id) ? (context.session.config.guidelines ?? []) : [];
  return { rules: ids.filter((id) => id !== guidelineRule.id), guidelines, files };
}
