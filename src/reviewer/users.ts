import { isExample, isInCommonTypes } from "../api/file-names.ts";
import { filesNamedBy } from "../api/reference.ts";
import { Spec } from "../api/spec.ts";
import { versionFolderOf } from "../api/version.ts";
import { addTo } from "../contract/maps.ts";
import { type Document, type Documents, isDataFile } from "../source/documents.ts";
import { folderOf, foldersAbove, joinPath } from "../source/paths.ts";

export const maxSearchedFiles = 500;
const maxSearchedFolders = 2000;

export interface Users {
  /** The specs that refer to a target, directly or through other files. */
  specs: Spec[];
  /** The targets that some spec refers to. */
  used: Set<string>;
  /** The search stopped at its cap, so there may be more. */
  capped: boolean;
}

/** How far from a file its users can be. */
function searchRootOf(documents: Documents, file: string): string {
  const version = versionFolderOf(file);
  if (isExample(file) && version) return version.folder;
  const document = documents.get(file);
  const spec = document && Spec.of(document);
  if (spec && spec.paths.length > 0) return version?.folder ?? folderOf(file);
  return version && !isInCommonTypes(file) && /^\d{4}-/.test(version.name) ? version.service : "";
}

/** Searches outwards from each target, so that what the cap leaves out is what lies furthest away. */
export function usersOf(
  documents: Documents,
  targets: readonly string[],
  isIncluded: (file: string) => boolean,
): Users {
  const rings = targets.map((file) => {
    const folders = foldersAbove(file);
    return folders.slice(0, folders.indexOf(searchRootOf(documents, file)) + 1);
  });
  const starts = Array.from({ length: Math.max(0, ...rings.map(({ length }) => length)) }, (_, ring) =>
    rings.flatMap((folders) => folders[ring] ?? []),
  );
  const { files, capped } = filesAround(documents, starts, isIncluded);

  const referrers = new Map<string, Document[]>();
  for (const document of documents.getAll(files)) {
    for (const named of filesNamedBy(document)) addTo(referrers, named, document);
  }
  const specs = new Set<Spec>();
  const used = new Set<string>();
  for (const target of targets) {
    const reached = new Set(referrers.get(target));
    for (const document of reached) {
      const spec = Spec.of(document);
      if (spec) specs.add(spec);
      if (spec) used.add(target);
      // An example matters only to the spec that names it.
      if (!isExample(target)) for (const next of referrers.get(document.file) ?? []) reached.add(next);
    }
  }
  return { specs: [...specs], used, capped };
}

function filesAround({ tree }: Documents, rings: readonly string[][], isIncluded: (file: string) => boolean) {
  const files: string[] = [];
  const seen = new Set<string>();
  for (let level of rings) {
    while (level.length > 0) {
      const folders = [...new Set(level)].filter((folder) => !seen.has(folder) && seen.add(folder));
      if (seen.size > maxSearchedFolders) return { files, capped: true };
      tree.prefetchFolders(folders);
      level = [];
      for (const folder of folders) {
        for (const { name, kind } of tree.list(folder)) {
          const path = joinPath(folder, name);
          if (kind === "folder") {
            // Azure's example folders are large and refer to nothing.
            if (name !== "node_modules" && !(name === "examples" && versionFolderOf(path))) level.push(path);
          } else if (isDataFile(name) && isIncluded(path)) {
            if (files.length === maxSearchedFiles) return { files, capped: true };
            files.push(path);
          }
        }
      }
    }
  }
  return { files, capped: false };
}
