import { onceByText } from "../contract/maps.ts";
import { byText } from "../contract/order.ts";
import { joinPath } from "../source/paths.ts";
import type { Tree } from "../source/tree.ts";

/** A folder that holds one version of an API: `stable/2024-01-01`, `2024-01-01-preview` or `v2`. */
export interface VersionFolder {
  /** The folder that holds all the versions. */
  service: string;
  folder: string;
  name: string;
  isPreview: boolean;
}

const stages = ["stable", "preview"];
const isVersionName = (name: string) => /^(\d{4}-\d\d-\d\d([-.][\w.-]+)?|v\d+(\.\d+)*)$/.test(name);

/** The nearest such folder above `path`. */
export const versionFolderOf = onceByText(findVersionFolder);

function findVersionFolder(path: string): VersionFolder | undefined {
  const folders = path.split("/").slice(0, -1);
  const isStaged = (index: number) => stages.includes(folders[index - 1] ?? "");
  const index = folders.findLastIndex((name, at) => isVersionName(name) || (isStaged(at) && /^v?\d/.test(name)));
  const name = folders[index];
  if (name === undefined) return undefined;
  return {
    service: folders.slice(0, isStaged(index) ? index - 1 : index).join("/"),
    folder: folders.slice(0, index + 1).join("/"),
    name,
    isPreview: folders[index - 1] === "preview" || /preview|alpha|beta/i.test(name),
  };
}

/** The same for one file in every version. */
export function pathInAnyVersion(path: string): string {
  const version = versionFolderOf(path);
  return version ? joinPath(version.service, path.slice(version.folder.length + 1)) : path;
}

/** Oldest first; a preview comes before the stable version of the same date. */
export function byVersion(a: VersionFolder, b: VersionFolder): number {
  const numbers = ({ name }: VersionFolder) =>
    (name.match(/\d+/g) ?? []).map((digits) => digits.padStart(9, "0")).join();
  return byText(numbers(a), numbers(b)) || Number(b.isPreview) - Number(a.isPreview) || byText(a.name, b.name);
}

export function versionsOf(tree: Tree, service: string): VersionFolder[] {
  const parents = [service, ...stages.map((stage) => joinPath(service, stage))];
  tree.prefetchFolders(parents);
  return parents
    .flatMap((parent) =>
      tree
        .list(parent)
        .map(({ name, kind }) => (kind === "folder" ? versionFolderOf(joinPath(parent, name, "file")) : undefined)),
    )
    .filter((version): version is VersionFolder => version?.service === service)
    .sort(byVersion);
}
