import type { Api } from "../api/api.ts";
import type { Spec } from "../api/spec.ts";
import { versionFolderOf } from "../api/version.ts";
import { nameOf } from "../source/paths.ts";
import { inputsByTag, readmeAbove } from "../source/readme.ts";

/**
 * The specs of an earlier version that a new one does without. Some services publish a version in parts, and a tag
 * that takes files from several versions shows it; only where the readme has none is a missing file a loss.
 */
export function leftOutOf(api: Api, earlier: () => readonly Spec[]): Spec[] {
  const { version, documents } = api;
  const readme = version && readmeAbove(documents, version.folder);
  if (!readme || !api.isArm) return [];
  const tags = Array.from(inputsByTag(readme).values(), (files) => [...files]);
  const foldersIn = (files: string[]) =>
    new Set(
      files
        .flatMap((file) => versionFolderOf(file) ?? [])
        .filter(({ service }) => service === version.service)
        .map(({ folder }) => folder),
    );
  const folders = tags.map(foldersIn);
  if (!folders.some((named) => named.has(version.folder)) || folders.some(({ size }) => size > 1)) return [];
  const [published, kept] = [new Set(tags.flat()), new Set(api.allSpecs.map(({ file }) => nameOf(file)))];
  return earlier().filter(
    ({ file, operations }) => operations.length > 0 && published.has(file) && !kept.has(nameOf(file)),
  );
}
