import { mentionsOf } from "../../api/fact.ts";
import { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import { filesNamedBy } from "../../api/reference.ts";
import { versionFolderOf } from "../../api/version.ts";
import { isDataFile } from "../../source/documents.ts";
import { folderOf, joinPath, nameOf } from "../../source/paths.ts";
import { filesUnder } from "../../source/tree.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";

export const exampleIsUsed: Rule = {
  id: "EX-ORPHAN",
  title: "Every example is used",
  statement:
    "Every file in a version's `examples` folder is named by an operation of that version; otherwise nothing checks or publishes it.",
  fix: "Name it in the operation's `x-ms-examples`, or delete it.",
  severity: "warning",
  category: "documentation",
  perspective: "sdk",
  profile: "arm",
  example: [{ file: sampleExample("Gears_Polish"), bad: { parameters: {}, responses: {} } }],
  checkFiles({ documents, files }, report) {
    const { tree } = documents;
    for (const folder of new Set(files.flatMap((file) => versionFolderOf(file)?.folder ?? []))) {
      if (!/^(stable|preview)$/.test(nameOf(folderOf(folder)))) continue;
      const all = filesUnder(tree, folder).filter(isDataFile);
      const isExample = (file: string) => file.startsWith(joinPath(folder, "examples/"));
      const specs = documents.getAll(all.filter((file) => !isExample(file)));
      if (specs.length === 0) continue;
      // A name in the wrong case is REF-UNRESOLVED's to report.
      const named = new Set(specs.flatMap(filesNamedBy).map((file) => file.toLowerCase()));
      for (const orphan of documents.getAll(all.filter((file) => isExample(file) && !named.has(file.toLowerCase())))) {
        const at = Node.root(orphan);
        if (!at.has("responses")) continue;
        const because = specs.map((spec) => mentionsOf(spec, nameOf(orphan.file)));
        report({ at, deciding: because, message: `No operation names the example ${code(nameOf(orphan.file))}.` });
      }
    }
  },
};
