import { once } from "../../contract/maps.ts";
import type { Document, Documents } from "../../source/documents.ts";
import { memberOf } from "../../source/json.ts";
import { folderOf, foldersAbove, isUnder, joinPath } from "../../source/paths.ts";
import { isExample } from "../file-names.ts";
import { autorestEmitter, emittedFilesOf, filled, projectsNear } from "./emitted.ts";
import { configName, isProjectFolder, type Project } from "./project.ts";

/** Each folder of source examples, with the folder that the emitter copies it to. */
const exampleFoldersOf = once((project: Project) => {
  const options = memberOf(memberOf(project.config?.content.data, "options"), autorestEmitter);
  const given = memberOf(options, "examples-dir") ?? memberOf(options, "examples-directory") ?? "examples";
  const examples = joinPath(project.folder, filled(given, { "project-root": ".", cwd: "." }));
  return Array.from(emittedFilesOf(project), ([file, version]) => ({
    source: joinPath(examples, version ?? ""),
    copy: joinPath(folderOf(file), "examples"),
  })).filter(({ source, copy }) => source !== copy);
});

interface ExamplePair {
  source: Document;
  copy: Document;
}

/** The source examples and their emitted copies, wherever one of the two is among `files`. */
export async function examplePairsAmong(documents: Documents, files: readonly string[], changed: readonly string[]) {
  const oneInEachFolder = (paths: readonly string[]) => [
    ...new Map(paths.filter(isExample).map((file) => [folderOf(file), file])).values(),
  ];
  // A project that emits far from its own folder is found by a changed example of its own.
  const configs = oneInEachFolder(changed).flatMap((file) => {
    const folder = foldersAbove(file).find((above) => isProjectFolder(documents, above));
    return folder === undefined ? [] : joinPath(folder, configName);
  });
  const known = [...changed, ...configs];
  const projects = new Set<Project>();
  for (const file of oneInEachFolder(files))
    for (const project of await projectsNear(documents, file, known)) projects.add(project);

  const sourceOfCopy = new Map<string, string>();
  const examples = files.filter(isExample);
  for (const { source, copy } of [...projects].flatMap(exampleFoldersOf)) {
    for (const file of examples) {
      const folder = [copy, source].find((one) => isUnder(file, one));
      const name = folder === undefined ? undefined : file.slice(folder.length + 1);
      if (name) sourceOfCopy.set(joinPath(copy, name), joinPath(source, name));
    }
  }
  documents.tree.prefetch([...sourceOfCopy].flat());
  return [...sourceOfCopy].flatMap(([copyFile, sourceFile]): ExamplePair[] => {
    const [source, copy] = [documents.get(sourceFile), documents.get(copyFile)];
    return source && copy ? [{ source, copy }] : [];
  });
}
