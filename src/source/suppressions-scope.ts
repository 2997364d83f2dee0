import picomatch from "picomatch";
import type { Documents } from "./documents.ts";
import { folderOf, foldersAbove, isUnder, joinPath } from "./paths.ts";
import { inputsByTag, readmeAbove } from "./readme.ts";
import { isSuppressionsYaml, listedSuppressions, type Suppression } from "./suppressions.ts";
import { type JsonPath, leadsTo, stepsOf } from "./suppressions-where.ts";

/** A glob comes from the pull request and becomes a regular expression, whose time grows with each choice in it. */
function isSimple(glob: string): boolean {
  const choices = glob.match(/\*+|\{/g) ?? [];
  return glob.length <= 1000 && choices.length <= 6 && !/[(|]|[\]}][+?]|(\*+[^*/]+){2}\*/.test(glob);
}

/** Whether a file is within a suppression's tag and `from`. */
export function coversFile({ form, document, from, tag }: Suppression, file: string): boolean {
  const folder = folderOf(document.file);
  if (form === "yaml") {
    const own = folder ? file.slice(folder.length + 1) : file;
    return isUnder(file, folder) && from.some((glob) => isSimple(glob) && picomatch.isMatch(own, glob, { dot: true }));
  }
  if (tag && !inputsByTag(document).get(tag)?.has(file)) return false;
  const isNamed = (name: string) => `/${file}`.toLowerCase().endsWith(`/${joinPath(name).toLowerCase()}`);
  return from.length === 0 || from.some(isNamed);
}

export function coversPath({ where }: Suppression, path: JsonPath): boolean {
  return where.length === 0 || where.map(stepsOf).some((steps) => steps && leadsTo(steps, path));
}

/** The entries, of its readme and of each `suppressions.yaml` above it, that apply to a file. */
export function suppressionsFor(documents: Documents, file: string): Suppression[] {
  const lists = foldersAbove(file).flatMap((folder) =>
    documents.tree.list(folder).flatMap(({ name }) => (isSuppressionsYaml(name) ? joinPath(folder, name) : [])),
  );
  return [readmeAbove(documents, file) ?? [], documents.getAll(lists)]
    .flat()
    .flatMap(listedSuppressions)
    .filter((suppression) => coversFile(suppression, file));
}
