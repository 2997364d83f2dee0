import type { Project } from "../../api/typespec/project.ts";
import type { Declaration } from "../../source/typespec.ts";

/** Its doc comment or `@doc`. */
export const docOf = (project: Project, declaration: Declaration) =>
  project.decorator(declaration, "doc")?.args[0]?.name ?? declaration.doc;

/** The name and description of a property that is a `string` which may hold anything. */
export function freeTextOf(project: Project, declaration: Declaration) {
  const { kind, type, name } = declaration;
  const isString = kind === "property" && type?.kind === "reference" && type.name === "string";
  return isString && !["format", "pattern", "path", "key"].some((one) => project.decorator(declaration, one))
    ? { name, says: docOf(project, declaration), type }
    : undefined;
}

export function isReadOnly(project: Project, property: Declaration): boolean {
  const phases = project.decorators(property, "visibility").flatMap(({ args }) => args);
  return phases.length > 0 && phases.every(({ name }) => /(^|\.)read$/i.test(name));
}
