import { Spec } from "../../api/spec.ts";
import { type VersionFolder, versionFolderOf } from "../../api/version.ts";
import { folderOf, nameOf } from "../../source/paths.ts";

import type { Change } from "../rule.ts";

export const isInAzureLayout = (path: string) => /(^|\/)(resource-manager|data-plane)\//.test(path);

/** The version folder of a file in Azure's layout, `…/stable/VERSION` or `…/preview/VERSION`. */
export function stagedVersionOf(file: string): (VersionFolder & { stage: string }) | undefined {
  const version = isInAzureLayout(file) ? versionFolderOf(file) : undefined;
  const stage = nameOf(folderOf(version?.folder ?? ""));
  return version && (stage === "stable" || stage === "preview") ? { ...version, stage } : undefined;
}

/** The day that a version's name starts with, if the calendar has it. */
export function dateOf(version: string): string | undefined {
  const day = /^\d{4}-\d\d-\d\d(?=$|-[a-z])/i.exec(version)?.[0];
  return day && new Date(day).toJSON()?.startsWith(day) ? day : undefined;
}

/** The version folders that the change creates, with their specs. One that only moved is not new. */
export function addedVersionsIn({ head, base, changes }: Change) {
  const added = new Map<string, { version: VersionFolder; specs: Spec[] }>();
  const moved = new Set<string>();
  for (const { file, from, status } of changes) {
    const version = stagedVersionOf(file);
    if (!version || status === "deleted" || base.tree.list(version.folder).length > 0) continue;
    if (from !== undefined && versionFolderOf(from)?.name === version.name) moved.add(version.folder);
    const document = head.get(file);
    const spec = document && Spec.of(document);
    if (spec && !added.get(version.folder)?.specs.push(spec)) added.set(version.folder, { version, specs: [spec] });
  }
  return [...added.values()].filter(({ version }) => !moved.has(version.folder));
}
