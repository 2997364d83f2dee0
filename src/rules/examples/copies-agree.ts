import { isDeepStrictEqual } from "node:util";
import { sourcePathOf } from "../../api/examples/examples.ts";
import { digestAt } from "../../api/fact.ts";
import { Node } from "../../api/node.ts";
import { joinPath } from "../../source/paths.ts";
import { code } from "../phrases.ts";
import type { Rule } from "../rule.ts";
import { sampleExample, sampleService } from "../sample.ts";

const shown = (title: string) => ({ title, parameters: {}, responses: {} });

/** Where a TypeSpec project's source example may have been copied to. */
function copiesOf(source: string): string[] {
  const [, project, version = "", name = ""] = /^(.*?)\/?examples\/(\d{4}-[^/]+)\/(.+)$/.exec(source) ?? [];
  return project === undefined
    ? []
    : ["stable", "preview"].map((stage) => joinPath(project, stage, version, "examples", name));
}

export const copiesAgree: Rule = {
  id: "TSP-CONFIG-EXAMPLES",
  title: "An example and its emitted copy agree",
  statement: "The copy of an example beside the emitted OpenAPI says the same as its source in the TypeSpec project.",
  fix: "Edit the source example and compile the project again.",
  severity: "warning",
  category: "tooling",
  perspective: "sdk",
  profile: "arm",
  example: [
    { file: sampleExample("Gears_Get"), bad: shown("Get a gear"), good: shown("Get a gear") },
    {
      file: `${sampleService}/Contoso.Widgets/examples/2026-01-01/Gears_Get.json`,
      bad: shown("Read a gear"),
      good: shown("Get a gear"),
    },
  ],
  checkFiles({ documents, files }, report) {
    const sources = documents.getAll([
      ...new Set(files.map((file) => sourcePathOf(file) ?? file).filter((file) => copiesOf(file).length > 0)),
    ]);
    documents.tree.prefetch(sources.flatMap(({ file }) => copiesOf(file)));
    for (const source of sources) {
      for (const copy of documents.getAll(copiesOf(source.file))) {
        const [at, emitted] = [Node.root(source), Node.root(copy)];
        if (!at.exists || !emitted.exists || isDeepStrictEqual(at.value, emitted.value)) continue;
        report({
          at,
          deciding: [digestAt(at), digestAt(emitted)],
          message: `This example differs from its emitted copy, ${code(copy.file)}.`,
        });
      }
    }
  },
};
