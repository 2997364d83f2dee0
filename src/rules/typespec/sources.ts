import { type Fact, linesAt, mentionsOf, type Span } from "../../api/fact.ts";
import { isProjectFile } from "../../api/typespec/emitted.ts";
import { fullNameOf, type Project, projectOf, type Source } from "../../api/typespec/project.ts";
import { once, onceByText } from "../../contract/maps.ts";
import type { Document } from "../../source/documents.ts";
import type { Declaration, Decorator, Range } from "../../source/typespec.ts";
import type { Files, Violation } from "../rule.ts";
import { isInAzureLayout } from "../versioning/layout.ts";

export const isArm = (project: Project) => project.imports("@azure-tools/typespec-azure-resource-manager");

export const isAzure = (project: Project) => isArm(project) || project.imports("@azure-tools/typespec-azure-core");

/** In Azure's specs repository, inside a plane's folder or beside it. Only there do its conventions for projects hold. */
export const isAzureSpecification = ({ folder }: Project) =>
  isInAzureLayout(`${folder}/`) || /(^|\/)specification\/[^/]+\/[^/]+/.test(folder);

/** The changed `.tsp` and `tspconfig.yaml` files, each with its project. */
export const projectFilesIn = once(async ({ documents, files }: Files) => {
  const found: { file: string; project: Project; source: Source | undefined }[] = [];
  for (const file of files.filter(isProjectFile)) {
    const project = await projectOf(documents, file);
    found.push({ file, project, source: project.sourceAt(file) });
  }
  return found;
});

function spanOf(document: Document, { start, end }: Range): Span {
  const { line, column } = document.content.placeAt(start);
  return linesAt(document, line, document.content.placeAt(end - 1).line, column);
}

/** With the line on either side, so that taking away a first or last line makes it false. */
function surroundingsOf(document: Document, { start, end }: Range): Span {
  const { content } = document;
  const [first, last] = [content.placeAt(start).line - 1, content.placeAt(end).line + 1];
  return linesAt(document, Math.max(1, first), Math.min(content.lineCount, last));
}

export const textOf = (project: Project, declaration: Declaration): Fact =>
  surroundingsOf(project.sourceOf(declaration).document, declaration.whole);

const mentions = once(({ sources }: Project) =>
  onceByText((text): Fact => sources.map(({ document }) => mentionsOf(document, text))),
);

/** How often each of the project's files holds `text`: the proof of what is not declared anywhere. */
export const mentionsIn = (project: Project, text: string) => mentions(project)(text);

/** A violation on a declaration's name, or on one of its decorators. */
export function violationOn(project: Project, declaration: Declaration, part: Declaration | Decorator = declaration) {
  const { document } = project.sourceOf(part);
  return {
    at: spanOf(document, part),
    element: fullNameOf(declaration),
    because: textOf(project, declaration),
  } satisfies Partial<Violation>;
}

/** The span's lines with `range` rewritten; undefined unless the range lies inside them. */
export function rewritten({ document: { content }, line, claim }: Span, range: Range, text: string) {
  const count = claim.kind === "lines" ? claim.lines.length : 0;
  const [from, to] = [content.offsetOf(line), content.offsetOf(line + count)];
  if (range.start < from || range.end > to) return undefined;
  const lines = content.text.slice(from, range.start) + text + content.text.slice(range.end, to);
  return lines.trim() ? lines.replace(/\r?\n$/, "").split(/\r?\n/) : [];
}
