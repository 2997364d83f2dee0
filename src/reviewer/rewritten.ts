import { Spec } from "../api/spec.ts";
import { versionFolderOf } from "../api/version.ts";
import { groupBy, once, onceByText } from "../contract/maps.ts";
import { type Documents, isDataFile } from "../source/documents.ts";
import { nameOf } from "../source/paths.ts";

/** What two files have alike when one was made from the other. */
type Mark = (documents: Documents, path: string) => string | undefined;

function specAt(documents: Documents, path: string): Spec | undefined {
  const document = documents.get(path);
  return document && Spec.of(document);
}

const stem: Mark = (_, path) => path.replace(/\.\w+$/, "");

const identity: Mark = (documents, path) => {
  const spec = specAt(documents, path);
  return spec && `${spec.root.at("info", "title").text} ${versionFolderOf(path)?.name} ${spec.isArm && nameOf(path)}`;
};

const routes: Mark = (documents, path) => {
  const keys = specAt(documents, path)?.paths.map(({ key }) => key) ?? [];
  return keys.length > 1 ? `${versionFolderOf(path)?.name} ${keys.sort()}` : undefined;
};

/**
 * Finds the deleted file that an added one was made from. A spec converted between JSON and YAML, or moved and
 * reformatted, is too unlike itself for git to call it renamed.
 */
export function originsAmong(deleted: readonly string[], base: Documents, head: Documents) {
  const candidates = deleted.filter(isDataFile);
  const markedBy = once((mark: Mark) => groupBy(candidates, (old) => mark(base, old)));
  return onceByText((file) => {
    if (candidates.length === 0 || !isDataFile(file)) return undefined;
    const alikeBy = (mark: Mark) => {
      const own = mark(head, file);
      return own === undefined ? undefined : markedBy(mark).get(own)?.[0];
    };
    return alikeBy(stem) ?? alikeBy(identity) ?? alikeBy(routes);
  });
}
