import type { Spec } from "../../api/spec.ts";
import { projectEmitting } from "../../api/typespec/emitted.ts";
import type { Unreviewed } from "../../contract/draft.ts";
import type { FileChange } from "../../contract/session.ts";
import type { Document } from "../../source/documents.ts";
import { isUnder, nameOf } from "../../source/paths.ts";
import { problemText } from "../../source/tree.ts";
import { isTypeSpec, typeSpecOf } from "../../source/typespec.ts";
import type { Sides } from "../../source/workspace.ts";
import type { Selection } from "../selection.ts";

async function sameShape(before: Document | undefined, after: Document | undefined): Promise<boolean> {
  return !!before && !!after && (await typeSpecOf(before)).shape() === (await typeSpecOf(after)).shape();
}

/** Only layout, comments and the text of `@doc` and `@summary` differ. */
export async function onlyDocsDiffer(before: Document, after: Document): Promise<boolean> {
  const suppressions = async (document: Document) =>
    JSON.stringify((await typeSpecOf(document)).suppressions.map(({ code, reason, target }) => [code, reason, target]));
  return (await sameShape(before, after)) && (await suppressions(before)) === (await suppressions(after));
}

/** The changed `.tsp` files that cannot be read, or whose effect on the API is not in the change. */
export async function unreviewedTypeSpec({ head, base }: Sides, selection: Selection): Promise<Unreviewed[]> {
  const sources = selection.changes.filter(({ file }) => isTypeSpec(file));
  if (sources.length === 0) return [];
  const changed = selection.changes.map(({ file }) => file);
  const emitterOf = async (spec: Spec) => ({ spec, project: await projectEmitting(head, spec.file, changed) });
  const emitted = await Promise.all([...selection.specs, ...selection.deletedSpecs].map(emitterOf));
  const isEmitted = (file: string) =>
    emitted.some(({ spec, project }) =>
      project ? project.sourceAt(file) || isUnder(file, project.folder) : spec.isGenerated,
    );

  const reasonFor = async ({ file, from, status }: FileChange): Promise<string | undefined> => {
    const [text, after] = [head.tree.read(file), head.get(file)];
    if (status !== "deleted" && typeof text !== "string") return `It ${problemText[text.problem]}.`;
    if (after && (await typeSpecOf(after)).fault) return "It does not parse.";
    if (nameOf(file) === "client.tsp" || isEmitted(file)) return undefined;
    if (status !== "added" && (await sameShape(base?.get(from ?? file), after))) return undefined;
    return `It is only partly reviewed: the API rules read the OpenAPI that it emits, and none is ${base ? "in this change" : "among the files checked"}.`;
  };
  const reasons = await Promise.all(sources.map(reasonFor));
  return sources.flatMap(({ file }, index) => (reasons[index] ? [{ file, reason: reasons[index] }] : []));
}
