import { code } from "../phrases.ts";

/** What a change is about. */
export interface Name {
  /** As in `Widget.tags[]`. Empty for the whole of `within`. */
  path: string;
  /** As in "the request body". Empty for a model. */
  within: string;
  /** Tells it from its namesakes in other operations. */
  scope: string;
  /** The scope alone identifies it: the words list its members, or spell it as one version does. */
  isScopeEnough?: boolean;
  /** The model that now holds it, in place of the one in `path`. */
  standIn?: string;
}

export const named = (path: string): Name => ({ path, within: "", scope: "" });

export const partOf = (scope: string, within: string): Name => ({ path: "", within, scope });

export const memberName = (name: Name, key: string): Name => ({
  ...name,
  path: name.path && key !== "[]" ? `${name.path}.${key}` : name.path + key,
});

export const elementOf = ({ scope, within, path, isScopeEnough }: Name) =>
  isScopeEnough ? scope : [scope, within.replaceAll("`", ""), path].filter(Boolean).join(" ");

/** How a sentence about it starts. */
export function subjectOf({ path, within, standIn }: Name): string {
  const subject = [path && code(path), within].filter(Boolean).join(" in ");
  const remark = standIn === undefined ? "" : ` (now in ${code(standIn)})`;
  return `${subject.charAt(0).toUpperCase()}${subject.slice(1)}${remark}`;
}

export const sentenceOf = (name: Name, says: string) => `${subjectOf(name)} ${says}.`;

/** A value as a code span: a string bare, anything else as JSON. */
const quoted = (value: unknown) => code(typeof value === "string" ? value : JSON.stringify(value));

/** "changed its format from `a` to `b`", for a keyword that either side may lack. */
export function changedFrom(what: string, was: unknown, now: unknown): string {
  if (was === undefined) return `now has ${what} ${quoted(now)}`;
  if (now === undefined) return `no longer has ${what} ${quoted(was)}`;
  return `changed ${what} from ${quoted(was)} to ${quoted(now)}`;
}
