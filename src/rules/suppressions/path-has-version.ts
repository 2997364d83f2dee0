import picomatch from "picomatch";
import { listOf } from "../../api/phrases.ts";
import { versionFolderOf } from "../../api/version.ts";
import { folderOf, joinPath } from "../../source/paths.ts";
import type { Rule } from "../rule.ts";
import { sampleService } from "../sample.ts";
import { checkingEach, type EntryCheck, suppressionRule } from "./entries.ts";

/** A glob whose wildcards can stand for a version folder that is yet to come. */
function spansVersions(folder: string, glob: string): boolean {
  const { isGlob, base, glob: rest } = picomatch.scan(glob);
  const reachesSpecs = /\*\*|\//.test(rest) && !/\.(tsp|ya?ml|md)$|(^|\/)examples\//.test(rest);
  const isPinned = (path: string) => !!versionFolderOf(`${path}/file`);
  // Alternatives in braces, and a version after a wildcard, name their versions too.
  const namesVersion = rest.split("/").some((part) => !/[*?[]/.test(part) && part.split(/[{,}]/).some(isPinned));
  return isGlob && reachesSpecs && !namesVersion && !isPinned(joinPath(folder, base));
}

export const unversioned: EntryCheck = ({ form, tool, document, from }) => {
  // That tool checks TypeSpec projects, which have no version folders.
  if (form !== "yaml" || tool === "TypeSpecValidation") return undefined;
  const wide = from.filter((glob) => spansVersions(folderOf(document.file), glob));
  return wide.length > 0
    ? { message: `${listOf(wide)} will also match API versions that do not exist yet.`, detail: wide[0] }
    : undefined;
};

const list = (path: string) =>
  `- tool: TypeSpecRequirement\n  path: ${path}\n  reason: This version was published before the move to TypeSpec.\n`;

export const pathHasVersion: Rule = {
  id: "SUPPRESS-PATH-VERSION",
  title: "A path in `suppressions.yaml` names its version",
  statement: "A path to specs in `suppressions.yaml` names an API version, so that it does not exempt later ones.",
  fix: "List each version's folder.",
  severity: "blocking",
  ...suppressionRule,
  example: [
    {
      file: `${sampleService}/suppressions.yaml`,
      bad: list("Contoso.Widgets/**/*.json"),
      good: list("Contoso.Widgets/stable/2026-01-01/*.json"),
    },
  ],
  checkFiles: checkingEach(unversioned),
};
