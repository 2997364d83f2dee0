import { once } from "../../contract/maps.ts";
import type { Documents } from "../../source/documents.ts";
import { isObject, type Json, memberOf } from "../../source/json.ts";
import { folderOf, foldersAbove, joinPath, nameOf } from "../../source/paths.ts";
import { isTypeSpec } from "../../source/typespec.ts";
import { versionNamesOf } from "./members.ts";
import { configName, isProjectFolder, type Project, projectIn, projectOf } from "./project.ts";

export const autorestEmitter = "@azure-tools/typespec-autorest";

const defaultOutputFiles = {
  [autorestEmitter]: "{azure-resource-provider-folder}/{service-name}/{version-status}/{version}/openapi.json",
  "@typespec/openapi3": "openapi.{service-name-if-multiple}.{version}.{file-type}",
};

type Variables = Record<string, Json | undefined>;

/** As in the compiler, a variable without a value goes, and so does the separator after it. */
export const filled = (template: Json | undefined, variables: Variables) =>
  String(template).replace(/\{([\w.-]+)\}([/.]?)/g, (_, name: string, separator: string) => {
    const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
    return typeof value === "string" ? value + separator : "";
  });

/** Where its config has the OpenAPI emitters write, with the version that each file would hold. */
export const emittedFilesOf = once((project: Project): ReadonlyMap<string, string | undefined> => {
  const config = project.config?.content.data;
  const versions = project.versions.length > 0 ? versionNamesOf(project) : [undefined];
  const files = new Map<string, string | undefined>();
  for (const [emitter, outputFile] of Object.entries(defaultOutputFiles)) {
    const given = memberOf(memberOf(config, "options"), emitter);
    const options: Variables = { "file-type": "yaml", ...(isObject(given) && given) };
    const roots = { "project-root": ".", cwd: "." };
    const outputDir = filled(memberOf(config, "output-dir") ?? "tsp-output", roots);
    const folder = filled(options["emitter-output-dir"] ?? `{output-dir}/${emitter}`, {
      ...options,
      ...roots,
      "output-dir": outputDir,
    });
    // Whether the service's name is used depends on the emitter's release.
    for (const service of [project.service?.namespace, undefined]) {
      for (const version of versions) {
        const name = filled(options["output-file"] ?? outputFile, {
          ...options,
          "service-name": service,
          version,
          "version-status": version && (version.includes("preview") ? "preview" : "stable"),
        });
        files.set(joinPath(project.folder, folder, name), version);
      }
    }
  }
  return files;
});

/** Asked again for each spec of a review. */
const projectFoldersOf = once((documents: Documents) =>
  once(async (files: readonly string[]) => {
    const folders = new Set<string>();
    for (const file of files.filter(isProjectFile)) folders.add((await projectOf(documents, file)).folder);
    return folders;
  }),
);

/** The projects of the changed files, those above `file`, and those beside its `resource-manager` or `data-plane` folder. */
export async function projectsNear(documents: Documents, file: string, changed: readonly string[]): Promise<Project[]> {
  const above = foldersAbove(file);
  const plane = above.find((folder) => /^(resource-manager|data-plane)$/.test(nameOf(folder)));
  const service = plane === undefined ? [] : [folderOf(plane)];
  const beside = service.flatMap((folder) =>
    documents.tree.list(folder).flatMap(({ name, kind }) => (kind === "folder" ? joinPath(folder, name) : [])),
  );
  documents.tree.prefetchFolders(beside);
  const folders = new Set([...above, ...beside].filter((folder) => isProjectFolder(documents, folder)));
  for (const folder of await projectFoldersOf(documents)(changed)) folders.add(folder);
  return Promise.all(Array.from(folders, (folder) => projectIn(documents, folder)));
}

export const isProjectFile = (file: string) => isTypeSpec(file) || nameOf(file) === configName;

/** The one project that writes `file`. */
export async function projectEmitting(
  documents: Documents,
  file: string,
  changed: readonly string[],
): Promise<Project | undefined> {
  const projects = (await projectsNear(documents, file, changed)).filter((near) => emittedFilesOf(near).has(file));
  return projects.length === 1 ? projects[0] : undefined;
}
