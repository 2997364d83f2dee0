import { Api } from "../api/api.ts";
import { armShapeOf } from "../api/arm-path.ts";
import { closureOf } from "../api/reference.ts";
import { Spec } from "../api/spec.ts";
import { versionFolderOf } from "../api/version.ts";
import type { Config } from "../contract/config.ts";
import { groupBy } from "../contract/maps.ts";
import type { Relation } from "../rules/rule.ts";
import { type Documents, isDataFile } from "../source/documents.ts";
import { joinPath } from "../source/paths.ts";
import { shareArrivals } from "./arrivals.ts";
import type { Counterparts } from "./counterparts.ts";
import { leftOutOf } from "./left-out.ts";

/** What is reviewed as a whole, with the versions that it is judged against, nearest first. */
export interface Unit {
  api: Api;
  previous: { api: Api; relation: Relation }[];
}

type Profile = Config["profile"];

export const isArm = (specs: readonly Spec[], profile: Profile) =>
  profile === "arm" || (profile !== "openapi" && specs.some((spec) => spec.isArm));

const specsAt = (documents: Documents, files: readonly string[]) =>
  documents.getAll(files).flatMap((document) => Spec.of(document) ?? []);

function specsIn(documents: Documents, folder: string): Spec[] {
  const files = documents.tree.list(folder).filter(({ name, kind }) => kind !== "folder" && isDataFile(name));
  return specsAt(
    documents,
    files.map(({ name }) => joinPath(folder, name)),
  );
}

/** Azure's specs share a version folder; any other spec stands alone. */
const sharedFolderOf = (spec: Spec) =>
  spec.isArm || spec.file.includes("data-plane/") ? versionFolderOf(spec.file)?.folder : undefined;

function apiOf(
  documents: Documents,
  specs: readonly Spec[],
  arm: boolean,
  folders = specs.flatMap((spec) => sharedFolderOf(spec) ?? []),
): Api {
  return new Api(documents, specs, arm, () => [...new Set(folders)].flatMap((folder) => specsIn(documents, folder)));
}

export function unitsOf(
  head: Documents,
  specs: readonly Spec[],
  deleted: readonly Spec[],
  counterparts: Counterparts | undefined,
  profile: Profile,
): Unit[] {
  const rewritten = new Set(specs.map((spec) => counterparts?.sameFile(spec.file)));
  const all = [...specs, ...deleted.filter(({ file }) => !rewritten.has(file))];
  const groups = groupBy(all, (spec) => sharedFolderOf(spec) ?? spec.file);
  const isDeleted = new Set(deleted);
  const units = [...groups.values()].map((group) => {
    const [present, gone] = [group.filter((spec) => !isDeleted.has(spec)), group.filter((spec) => isDeleted.has(spec))];
    const api = apiOf(
      head,
      present,
      isArm(group, profile),
      group.flatMap((spec) => sharedFolderOf(spec) ?? []),
    );
    return { api, previous: counterparts ? previousOf(api, gone, counterparts) : [] };
  });
  // One batch for each wave of references, where reading on demand would fetch file by file.
  const earlier = units.flatMap(({ previous }) => previous.flatMap(({ api }) => api.specs));
  closureOf([...specs, ...earlier].map((spec) => spec.document));
  shareArrivals(units);
  return units;
}

function previousOf(api: Api, gone: readonly Spec[], counterparts: Counterparts): Unit["previous"] {
  const { base } = counterparts;
  const files: Record<Relation, string[]> = {
    "same-version": gone.map(({ file }) => file),
    "last-preview": [],
    "last-stable": [],
  };
  for (const spec of api.specs) {
    const same = counterparts.sameFile(spec.file);
    if (same && versionFolderOf(same)?.name === versionFolderOf(spec.file)?.name) {
      files["same-version"].push(same);
      continue;
    }
    const namesakes = [...(same ? [same] : []), ...counterparts.namesakes(spec.file)];
    const earlier = namesakes.length > 0 ? namesakes : renamedInto(spec, counterparts);
    const folderOf = (file: string | undefined) => (file === undefined ? undefined : versionFolderOf(file));
    const [newest, stable] = [folderOf(earlier[0]), folderOf(earlier.find((file) => !folderOf(file)?.isPreview))];
    if (!newest && same) files["same-version"].push(same);
    // What only a preview before the last stable version had, that version has already given up.
    if (newest?.isPreview)
      files["last-preview"].push(...earlier.filter((file) => folderOf(file)?.folder === newest.folder));
    if (stable) files["last-stable"].push(...earlier.filter((file) => folderOf(file)?.folder === stable.folder));
  }
  const versions = api.version && files["same-version"].length === 0 ? counterparts.versionsBefore(api.version) : [];
  const isNew = api.version && versions.length > 0 && base.tree.list(api.version.folder).length === 0;
  const latest = { "last-preview": versions[0], "last-stable": versions.find(({ isPreview }) => !isPreview) };
  for (const relation of isNew ? (["last-preview", "last-stable"] as const) : []) {
    const folder = latest[relation]?.folder;
    if (folder && files[relation].some((file) => versionFolderOf(file)?.folder === folder))
      files[relation].push(...leftOutOf(api, () => specsIn(base, folder)).map(({ file }) => file));
  }
  return (Object.keys(files) as Relation[])
    .map((relation) => ({ relation, api: apiOf(base, specsAt(base, [...new Set(files[relation])]), api.isArm) }))
    .filter((previous) => previous.api.specs.length > 0);
}

/** The files of earlier versions that share a path with `spec`, as when many are merged into one `openapi.json`. */
function renamedInto(spec: Spec, counterparts: Counterparts): string[] {
  const version = versionFolderOf(spec.file);
  const versions = version ? counterparts.versionsBefore(version) : [];
  const shapes = new Set(
    spec.paths.map(({ key }) => armShapeOf(key)).filter((shape) => !shape.endsWith("/operations")),
  );
  const sharesPath = (old: Spec) => old.paths.some(({ key }) => shapes.has(armShapeOf(key)));
  const nearest = new Set([versions[0], versions.find(({ isPreview }) => !isPreview)]);
  return [...nearest].flatMap((old) =>
    (old ? specsIn(counterparts.base, old.folder) : []).filter(sharesPath).map(({ file }) => file),
  );
}
