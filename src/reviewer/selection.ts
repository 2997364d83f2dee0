import { looksLikeSpec, Spec } from "../api/spec.ts";
import { configName } from "../api/typespec/project.ts";
import { versionFolderOf } from "../api/version.ts";
import type { Unreviewed } from "../contract/draft.ts";
import type { FileChange, Session } from "../contract/session.ts";
import { type Document, type Documents, isDataFile } from "../source/documents.ts";
import { asciiOf, utf16Fault } from "../source/encoding.ts";
import { pathMatcher } from "../source/globs.ts";
import { isObject, type Json, memberOf } from "../source/json.ts";
import { nameOf } from "../source/paths.ts";
import { isReadme, readmeBlocks } from "../source/readme.ts";
import { isSuppressionsYaml } from "../source/suppressions.ts";
import { problemText } from "../source/tree.ts";
import type { Workspace } from "../source/workspace.ts";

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

export const isExample = (file: string) => /(^|\/)examples\/.*\.json$/i.test(file);

/** Azure's layout, in which every JSON file is a spec or an example. */
const isInStagedVersion = (file: string) => /(^|\/)(stable|preview)\/[^/]+$/.test(versionFolderOf(file)?.folder ?? "");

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
  const readable = included.filter(({ file }) => isDataFile(file) || isReadme(file) || file.endsWith(".tsp"));
  head.tree.prefetch(readable.map(({ file }) => file));
  base?.tree.prefetch(readable.map(({ file, from }) => from ?? file));
  const named = new Set(session.options.paths);
  for (const change of changes) {
    const isNamed = named.has(change.file);
    const belongs = (isNamed || isIncluded(change.file)) && sort(change, isNamed, head, base, selection);
    (belongs ? selection.changes : selection.others).push(change);
  }
  return selection;
}

/** Adds the change to the list that it belongs in. False if it has nothing to do with an API. */
function sort(
  { file, from, status }: FileChange,
  isNamed: boolean,
  head: Documents,
  base: Documents | undefined,
  into: Selection,
): boolean {
  if (file.endsWith(".tsp")) return true;
  const before = () => (status === "added" ? undefined : base?.get(from ?? file));
  const skip = (reason: string) => !!into.unreviewed.push({ file, reason });
  if (isReadme(file) || isSuppressionsYaml(file)) {
    const isAutoRest = (readme?: Document) => asciiOf(readme?.content.text ?? "").includes("input-file");
    const text = head.tree.read(file);
    const isTooLarge = typeof text !== "string" && text.problem === "too-large";
    if (isReadme(file) && !isTooLarge && ![head.get(file), before()].some(isAutoRest)) return false;
    const why = status === "deleted" ? undefined : whyUnread(head, file);
    return why ? skip(why) : true;
  }
  if (!isDataFile(file) && !isNamed) return false;

  const document = status === "deleted" ? undefined : head.get(file);
  const spec = document && Spec.of(document);
  if (spec) return !!into.specs.push(spec);
  const old = before();
  const oldSpec = old && Spec.of(old);
  if (status === "deleted" && oldSpec) return !!into.deletedSpecs.push(oldSpec);

  const isExpected =
    isNamed || nameOf(file) === configName || !!oldSpec || (isInStagedVersion(file) && /\.json$/i.test(file));
  const text = head.tree.read(file);
  if (status !== "deleted" && typeof text !== "string") return skip(`It ${problemText[text.problem]}.`);
  if (document && document.content.data === undefined && (isExpected || looksLikeSpec(document.content.text))) {
    if (document.content.exceeds) return skip(`It ${document.content.exceeds}.`);
    into.broken.push(document);
    skip("It does not parse.");
  } else if (nameOf(file) === configName) return true;
  else if (oldSpec) return skip("It was a spec, and no longer has a `swagger` or `openapi` version.");
  else if (!isExpected && ![document, old].some((side) => looksLikeFragment(side?.content.data, 2))) return false;
  return !!into.fragments.push(file);
}

/** Why the settings in a readme or a `suppressions.yaml` cannot be known, if they cannot. */
function whyUnread(documents: Documents, file: string): string | undefined {
  const [text, document] = [documents.tree.read(file), documents.get(file)];
  if (typeof text !== "string") return `It ${problemText[text.problem]}.`;
  if (text.includes("\0")) return `It ${utf16Fault}.`;
  if (document && !isReadme(file)) {
    const { exceeds, fault } = document.content;
    return exceeds ? `It ${exceeds}.` : fault && `It does not parse: ${fault.message}.`;
  }
  const block = document && readmeBlocks(document).find(({ content }) => content.exceeds);
  return block && `Its block at line ${block.line} ${block.content.exceeds}.`;
}

const schemaTypes: unknown[] = ["object", "array", "string", "integer", "number", "boolean"];
const fragmentKeys = [
  "$ref",
  "allOf",
  "oneOf",
  "anyOf",
  "properties",
  "enum",
  "responses",
  "schema",
  "content",
  "in",
  "definitions",
  "components",
];

function looksLikeFragment(value: Json | undefined, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (
    isObject(value) &&
    (schemaTypes.includes(value.type) || fragmentKeys.some((key) => memberOf(value, key) !== undefined))
  )
    return true;
  return depth > 0 && Object.values(value).some((member) => looksLikeFragment(member, depth - 1));
}
