import { code } from "../../api/phrases.ts";
import { emittedFilesOf } from "../../api/typespec/emitted.ts";
import { membersOf, nameIn, versionNamesOf } from "../../api/typespec/members.ts";
import { fullNameOf, type Project, projectOf } from "../../api/typespec/project.ts";
import { nameOf } from "../../source/paths.ts";
import { type Declaration, type Expression, isTypeSpec } from "../../source/typespec.ts";
import type { Rule } from "../rule.ts";
import { sourceExample, versioned } from "./sample.ts";
import { isAzure, textOf, violationOn } from "./sources.ts";

const builtIn = /^(string|boolean|bytes|url|duration|utcDateTime|u?int\d+|float\d+|Array)$/;

/** Spelled out only if it is built in: two models' names can mean one shape. */
function spelling(type: Expression | undefined): string | undefined {
  if (!type || type.kind === "string" || !builtIn.test(type.name)) return undefined;
  if (type.kind !== "array") return type.name;
  const item = spelling(type.parts[0]);
  return item && `${item}[]`;
}

/** What became of a member in the last stable version that it was in, if that version was changed. */
function faultOf(member: Declaration, owner: Declaration, before: Project, after: Project) {
  const isIn = (version: string) =>
    member.parent && nameIn(before, member.parent, version) && nameIn(before, member, version);
  const kept = versionNamesOf(after).filter((version) => !version.includes("preview"));
  const version = versionNamesOf(before).findLast((name) => kept.includes(name) && isIn(name));
  const { members, isComplete } = membersOf(after, owner);
  if (version === undefined || members.some((one) => after.decorator(one, "encodedName"))) return undefined;
  const now = members.find((one) => nameIn(after, one, version) === nameIn(before, member, version));
  const from = `version ${code(version)}`;
  if (!now) {
    // A library's template that is new here may bring it in.
    const basesOf = (declaration?: Declaration) => declaration?.bases.map(({ name }) => name).join();
    const isCertain = isComplete || basesOf(owner) === basesOf(member.parent);
    return isCertain
      ? { on: owner, message: `${code(member.path)} is gone from ${from}, with no \`@removed\` in a later one.` }
      : undefined;
  }
  const [was, is] = [spelling(member.type), spelling(now.type)];
  if (!was || !is || was === is || after.decorator(now, "typeChangedFrom")) return undefined;
  return {
    on: now,
    message: `${code(member.path)} changes from ${code(was)} to ${code(is)} in ${from}, with no \`@typeChangedFrom\`.`,
  };
}

const gear = (body: string) => versioned('v1: "2025-01-01",\n  v2: "2026-01-01",', `model GearProperties {${body}}`);

export const versionedChange: Rule = {
  id: "TSP-VERSIONED-CHANGE",
  title: "Changes are made with versioning decorators",
  statement:
    "A property or operation of a stable version is taken away only with `@removed`, and a property's type is changed only with `@typeChangedFrom`. One source emits every version, so a plain edit rewrites the published ones.",
  fix: "Restore it, and make the change in a new version with `@removed` or `@typeChangedFrom`.",
  severity: "blocking",
  category: "compatibility",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: sourceExample(gear(""), gear("\n  @removed(Versions.v2)\n  label?: string;\n")),
  async checkChange({ head, base, changes }, report) {
    const changed = new Set(changes.map(({ file }) => file));
    for (const { file, from = file, status } of changes) {
      if (!isTypeSpec(file) || status === "added" || status === "deleted" || nameOf(file) === "client.tsp") continue;
      const [before, after] = [await projectOf(base, from), await projectOf(head, file)];
      // With the emitted OpenAPI in the change, the rules for breaking changes see more exactly.
      const isEmitted = [...emittedFilesOf(after).keys()].some((emitted) => changed.has(emitted));
      if (isEmitted || !isAzure(after) || !before.isWhole || !after.isWhole) continue;
      for (const member of before.sourceAt(from)?.declarations ?? []) {
        const { parent, namespace } = member;
        if (!parent || !["model", "interface"].includes(parent.kind)) continue;
        const owner = after.resolve([namespace, parent.path].filter(Boolean).join("."));
        const fault = owner && faultOf(member, owner, before, after);
        if (!fault) continue;
        const violation = violationOn(after, fault.on);
        const element = fullNameOf(member);
        report({ ...violation, because: [violation.because, textOf(before, member)], element, message: fault.message });
      }
    }
  },
};
