import { keysOf, linesAt } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import { Spec } from "../../api/spec.ts";
import type { Document, Documents } from "../../source/documents.ts";
import { joinPath } from "../../source/paths.ts";
import { isReadme } from "../../source/readme.ts";
import { isOperationsApi } from "../operations/kinds.ts";
import type { Rule } from "../rule.ts";
import { sampleReadme, sampleVersion } from "../sample.ts";
import { stagedVersionOf } from "./layout.ts";
import { readmeWith, specOf } from "./sample.ts";
import { defaultTagOf, linesOf, tagsOf } from "./tags.ts";

/** Past this, only the default tag is looked at: a large service's tags name thousands of files. */
const maxInputFiles = 200;

const own = "stable/2026-01-01/widgets.json";
const extra = "stable/2026-01-01/gears.json";
const gears = { ...specOf("2026-01-01"), paths: { "/providers/Contoso.Widgets/gears": {} } };

const hasList = (document: Document) => Spec.of(document)?.operations.some(isOperationsApi);

/** A version with no list at all is for RPC-Operations-V1 to report. */
function isLeftOut(documents: Documents, files: readonly string[]): boolean {
  const folders = new Set(files.map((file) => stagedVersionOf(file)?.folder));
  const [folder = ""] = folders;
  if (folders.size > 1) return true;
  const siblings = documents.tree.list(folder).filter(({ name }) => name.endsWith(".json"));
  return documents.getAll(siblings.map(({ name }) => joinPath(folder, name))).some(hasList);
}

export const tagHasOperations: Rule = {
  id: "RPC-Operations-V1-TAG",
  title: "Each tag includes the list of operations",
  statement:
    "Each readme tag of a Resource Manager service includes the file with `GET /providers/{namespace}/operations`, so that every SDK built from it has that list.",
  lesser: "A readme tag for one part of a provider includes the file with `GET /providers/{namespace}/operations` too.",
  fix: "Add that file to the tag's `input-file`.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["OperationsAPIImplementation"],
  example: [
    {
      file: sampleReadme,
      bad: readmeWith({ "package-2026": [extra] }),
      good: readmeWith({ "package-2026": [extra, own] }),
    },
    { file: `${sampleVersion}/gears.json`, bad: gears, good: gears },
  ],
  checkFiles({ documents, files }, report) {
    for (const readme of documents.getAll(files.filter(isReadme))) {
      const [all, main] = [tagsOf(readme), defaultTagOf(readme)?.tag.name];
      const isSmall = new Set(all.flatMap((tag) => tag.files)).size <= maxInputFiles;
      const tags = all.filter(({ name }) => isSmall || name === main);
      documents.tree.prefetch(tags.flatMap((tag) => tag.files));
      for (const tag of tags) {
        const inputs = documents.getAll(tag.files);
        // A file that is absent or broken may be the one that has it.
        if (inputs.length < tag.files.length || inputs.some(hasList) || !inputs.every((input) => Spec.of(input)))
          continue;
        const specs = inputs.flatMap((input) => Spec.of(input) ?? []);
        const isProvider = specs.some((spec) => spec.isArm && spec.namespace && stagedVersionOf(spec.file));
        if (!isProvider || !isLeftOut(documents, tag.files)) continue;
        report({
          at: linesAt(readme, tag.blocks[0].line),
          deciding: linesOf(readme, tag),
          because: specs.map(({ root }) => keysOf(root.get("paths"))),
          element: `tag ${tag.name}`,
          lesser: tag.name !== main,
          message: `No file of the tag ${code(tag.name)} has the provider's list of operations.`,
        });
      }
    }
  },
};
