import { isDeepStrictEqual } from "node:util";
import { digestAt } from "../../api/fact.ts";
import { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import { examplePairsAmong } from "../../api/typespec/example-copies.ts";
import type { Rule } from "../rule.ts";
import { sampleExample } from "../sample.ts";
import { armSource, emitterConfig, sampleConfig, sampleMain, sampleProject, versioned } from "../typespec/sample.ts";

const main = armSource(versioned('v1: "2026-01-01",'));
const shown = (title: string) => ({ title, parameters: {}, responses: {} });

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
    { file: sampleConfig, bad: emitterConfig, good: emitterConfig },
    { file: sampleMain, bad: main, good: main },
    { file: sampleExample("Gears_Get"), bad: shown("Get a gear"), good: shown("Get a gear") },
    {
      file: `${sampleProject}/examples/2026-01-01/Gears_Get.json`,
      bad: shown("Read a gear"),
      good: shown("Get a gear"),
    },
  ],
  async checkFiles({ documents, files }, report) {
    for (const { source, copy } of await examplePairsAmong(documents, files, files)) {
      const [at, emitted] = [Node.root(source), Node.root(copy)];
      if (!at.exists || !emitted.exists || isDeepStrictEqual(at.value, emitted.value)) continue;
      report({
        at,
        deciding: [digestAt(at), digestAt(emitted)],
        message: `This example differs from its emitted copy, ${code(copy.file)}.`,
      });
    }
  },
};
