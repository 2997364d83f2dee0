import { closureOf } from "../../api/reference.ts";
import { byVersion, versionFolderOf } from "../../api/version.ts";
import { once } from "../../contract/maps.ts";
import { lintContained } from "../../lintdiff/contained.ts";
import type { LintMessage } from "../../lintdiff/engine.ts";
import type { LintRun } from "../../lintdiff/lint.ts";
import { namesRule, ruleKeyOf } from "../../lintdiff/names.ts";
import type { ContentCache, Document, Documents } from "../../source/documents.ts";
import { memberOf } from "../../source/json.ts";
import { inputsByTag, isReadme, readmeBlocks } from "../../source/readme.ts";
import type { Suppression } from "../../source/suppressions.ts";
import { coversFile, coversPath } from "../../source/suppressions-scope.ts";
import { beyond, type Changed, type History, historiesOf } from "./continuity.ts";

/** A suppression that the change removes, narrows, or leaves out of a new tag. */
export interface Dropped {
  /** Only the part that is gone. */
  suppression: Suppression;
  /** It applied everywhere, and now names its places. */
  isNarrowed: boolean;
  /** The files that its rule was run on; none if it could not be. */
  linted: string[];
  /** What the rule reports there that nothing suppresses any more. */
  violations: LintMessage[];
}

const inputsOfTag = (readme: Document, tag: string | undefined) => [...(inputsByTag(readme).get(tag) ?? [])];

const tagsOf = (readme: Document) => [...inputsByTag(readme).keys()].filter((tag) => tag !== undefined);

const newestOf = (files: readonly string[]) =>
  files
    .flatMap((file) => versionFolderOf(file) ?? [])
    .sort(byVersion)
    .at(-1);

const tagsByVersion = once((readme: Document) =>
  tagsOf(readme)
    .flatMap((tag) => {
      const version = newestOf(inputsOfTag(readme, tag));
      return version ? { tag, version } : [];
    })
    .sort((a, b) => byVersion(a.version, b.version)),
);

/** The tag of `old` with the newest version that is not newer than those of `files`. */
function tagBefore(old: Document, files: readonly string[]): string | undefined {
  const own = newestOf(files);
  return own && tagsByVersion(old).findLast(({ version }) => byVersion(version, own) <= 0)?.tag;
}

/** Each suppression that is gone from a readme, with the files that CI will now lint without it. */
function goneFromReadme(readme: Document, { before, after }: History): [Suppression, string[]][] {
  const old = before[0]?.document;
  if (!old) return [];
  const named = readmeBlocks(readme).map(({ content }) => memberOf(content.data, "tag"));
  const defaultTag = tagsOf(readme).find((tag) => named.includes(tag)) ?? tagsOf(readme)[0];
  const under = (tag: string | undefined, list: Suppression[]): [Suppression, string[]][] => {
    const kept = after.filter((other) => !other.tag || other.tag === tag);
    const files = [...new Set([...inputsOfTag(readme, undefined), ...inputsOfTag(readme, tag)])];
    return list.flatMap((entry) => beyond(entry, kept) ?? []).map((gone) => [{ ...gone, tag }, files]);
  };
  const inherited = (tag: string) => {
    const source = inputsByTag(old).has(tag) ? tag : tagBefore(old, inputsOfTag(readme, tag));
    return before.filter((entry) => entry.tag && entry.tag === source);
  };
  const untagged = under(
    defaultTag,
    before.filter(({ tag }) => !tag),
  );
  return [...untagged, ...tagsOf(readme).flatMap((tag) => under(tag, inherited(tag)))];
}

/** The rule and the notes of the review both ask, and the linter is slow. */
const runsOf = once((_: Documents) => new Map<string, LintRun | undefined>());
/** The reviews in which the linter was stopped at a limit. The trials of fixes share their review's cache. */
const stopped = new WeakSet<ContentCache>();

async function lintOnce(head: Documents, files: readonly string[], rules: readonly string[]) {
  const [runs, key] = [runsOf(head), JSON.stringify([files, rules])];
  if (!runs.has(key) && !stopped.has(head.cache)) {
    runs.set(key, await lintContained(closureOf(head.getAll(files)), files, rules));
    if (!runs.get(key)) stopped.add(head.cache);
  }
  return runs.get(key);
}

async function checked(
  head: Documents,
  gone: [Suppression, string[]][],
  after: readonly Suppression[],
): Promise<Dropped[]> {
  const dropped: Dropped[] = [];
  const rules = [...new Set(gone.map(([{ code }]) => ruleKeyOf(code)))];
  for (const [suppression, inputs] of gone) {
    const files = head.getAll(inputs).flatMap(({ file, content }) => (content.data ? file : []));
    const scope = { ...suppression, tag: undefined };
    const linted = files.filter((file) => coversFile(scope, file));
    const run = linted.length > 0 ? await lintOnce(head, files, rules) : undefined;
    const { messages = [], finished = [] } = run ?? {};
    const hides = (entry: Suppression, { rule, file, path }: LintMessage) =>
      namesRule(entry.code, rule) && coversFile(entry, file) && coversPath(entry, path);
    const violations = messages.filter(
      (message) => hides(scope, message) && !after.some((kept) => hides(kept, message)),
    );
    const isNarrowed =
      scope.where.length === 0 &&
      after.some((kept) => namesRule(kept.code, scope.code) && linted.some((file) => coversFile(kept, file)));
    dropped.push({
      suppression,
      isNarrowed,
      linted: namesRule(suppression.code, ...finished) ? linted : [],
      violations,
    });
  }
  return dropped;
}

export async function droppedBy(change: Changed): Promise<Dropped[]> {
  const dropped: Dropped[] = [];
  for (const history of await historiesOf(change)) {
    const { file, before, after } = history;
    const readme = isReadme(file) ? change.head.get(file) : undefined;
    if (readme) dropped.push(...(await checked(change.head, goneFromReadme(readme, history), after)));
    else {
      const gone = before.flatMap((old) => beyond(old, after) ?? []);
      dropped.push(...gone.map((suppression) => ({ suppression, isNarrowed: false, linted: [], violations: [] })));
    }
  }
  return dropped;
}
