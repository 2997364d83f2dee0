import type { Declaration, Expression } from "../../source/typespec.ts";
import { lastName, type Project } from "./project.ts";

export const valueOfMember = ({ type, name }: Declaration) => (type?.kind === "string" ? type.name : name);

export const versionNamesOf = (project: Project) => project.versions.map(valueOfMember);

/** What it is called in that version, by `@added`, `@removed` and `@renamedFrom`; undefined if it is not there. */
export function nameIn(project: Project, declaration: Declaration, version: string | undefined): string | undefined {
  const events = (name: string) =>
    project
      .decorators(declaration, name)
      .map(({ args: [when, old] }) => ({
        name,
        old: old?.name,
        index: project.versions.findIndex((member) => member.name === lastName(when?.name ?? "")),
      }))
      .sort((a, b) => a.index - b.index);
  const [changes, renames] = [[...events("added"), ...events("removed")], events("renamedFrom")];
  if (changes.length + renames.length === 0) return declaration.name;
  const now = versionNamesOf(project).indexOf(version ?? "");
  if (now < 0 || [...changes, ...renames].some(({ index }) => index < 0)) return undefined;
  changes.sort((a, b) => a.index - b.index);
  const last = changes.findLast(({ index }) => index <= now);
  const isThere = last ? last.name === "added" : changes[0]?.name !== "added";
  return isThere ? (renames.find(({ index }) => index > now)?.old ?? declaration.name) : undefined;
}

/** Its own members, then what `is`, `extends` and spreads bring in. `isComplete` unless a library adds more. */
export function membersOf(project: Project, owner: Declaration): { members: Declaration[]; isComplete: boolean } {
  const owners = new Set([owner]);
  let isComplete = true;
  for (const { kind, type, bases } of owners) {
    for (const base of kind === "alias" && type && type.kind !== "model" ? [type] : bases) {
      const found = project.resolve(base.name);
      if (found) owners.add(found);
      else isComplete = false;
    }
  }
  return { members: [...owners].flatMap(({ members }) => members), isComplete };
}

/** A template's argument, given by name or else by position. */
export const argumentOf = ({ parts }: Expression, index: number, name: string): Expression | undefined =>
  parts.find(({ label }) => label === name) ?? (parts[index]?.label ? undefined : parts[index]);

/** The `TrackedResource<…>`, `ProxyResource<…>` or `ExtensionResource<…>` that a model is made from. */
export const resourceBaseOf = ({ kind, bases }: Declaration) =>
  kind === "model" ? bases.find(({ name }) => /^(Tracked|Proxy|Extension)Resource/.test(lastName(name))) : undefined;

/** The model of a resource's `properties`. */
export function bagOf(project: Project, resource: Declaration): Declaration | undefined {
  const base = resourceBaseOf(resource);
  return base && project.resolve(argumentOf(base, 0, "Properties")?.name ?? "");
}
