import type { Api } from "../../api/api.ts";
import { filesIn, placeOf } from "../../api/fact.ts";
import { code } from "../../api/phrases.ts";
import { referencesIn } from "../../api/references-in.ts";
import { once } from "../../contract/maps.ts";
import type { Rule } from "../rule.ts";
import { definition } from "../sample.ts";

const documentsOf = (api: Api) => [...new Set([...api.ownDocuments, ...api.allSpecs.map(({ document }) => document)])];

/** The last part of every `$ref` in the version. Names are enough: a doubt counts as a use. */
const namesUsed = (api: Api) =>
  new Set(
    documentsOf(api).flatMap(({ content }) =>
      Array.from(content.text.matchAll(/#\/(?:definitions|components\/schemas)\/([^"'/\s]+)/g), ([, name]) => name),
    ),
  );

/** The files that could refer to a model; an example cannot. */
const referrersOf = once((api: Api) =>
  documentsOf(api).filter(
    ({ content }) => content.data !== undefined && /\$ref|definitions|schemas/.test(content.text),
  ),
);

const isDrawnOn = (api: Api, file: string) =>
  !!api.version &&
  api.allSpecs.some(
    ({ operations, document }) =>
      operations.length > 0 && referencesIn(document).some((holder) => holder.follow()?.document.file === file),
  );

export const unusedDefinition: Rule = {
  id: "SCHEMA-UNUSED-DEF",
  title: "Every model is used",
  statement:
    "Each model of a spec that has operations, or that one in its version draws on, is referred to somewhere in its API version, or is a variant of a polymorphic one. Any other is dead weight in every SDK.",
  fix: "Remove it, or refer to it.",
  severity: "warning",
  category: "schemas",
  perspective: "sdk",
  profile: "arm",
  example: [{ at: definition("Sprocket"), bad: { type: "string" } }],
  check(api, report) {
    // A file of models alone may serve other folders, unless its own version draws on it.
    const specs = api.specs.filter(({ operations, file }) => operations.length > 0 || isDrawnOn(api, file));
    const used = specs.length > 0 ? namesUsed(api) : new Set();
    for (const schema of specs.flatMap(({ definitions }) => definitions)) {
      const { node } = schema;
      if (used.has(node.key) || /[^\w.-]/.test(node.key) || schema.opaque) continue;
      const isPolymorphic = schema.get("discriminator").exists;
      if (isPolymorphic && schema.hasAllOf) continue;
      report({
        at: node,
        // So that taking away the last reference makes a new finding.
        deciding: referrersOf(api).map((document) => ({
          claim: { kind: "unreferenced", ...placeOf(document), name: node.key },
        })),
        because: [
          schema.lacks(isPolymorphic ? "allOf" : "discriminator"),
          api.version && filesIn(api.documents, api.version.folder),
        ],
        message: `Nothing in this API version refers to ${code(node.key)}.`,
      });
    }
  },
};
