import { type Fact, keysOf } from "../../api/fact.ts";
import type { Node } from "../../api/node.ts";
import type { Spec } from "../../api/spec.ts";
import type { Rule } from "../rule.ts";
import { property } from "../sample.ts";
import { explained, intendedKey, type Misfit } from "./misfit.ts";
import { type Edition, officialSchema } from "./official-schemas.ts";
import { StructureFit } from "./structure-fit.ts";

const editionOf = ({ dialect, root }: Spec): Edition =>
  dialect === "3.1" && !String(root.get("openapi").value).startsWith("3.1") ? "3.2" : dialect;

/** Its models follow another draft of JSON Schema than the one that we know. */
const hasOwnDialect = ({ root }: Spec) =>
  !/2020-12|spec\.openapis\.org/.test(root.get("jsonSchemaDialect").text ?? "2020-12");

/** A misspelt key is one fault, though it also leaves the right one missing. */
function withoutEchoes(misfits: Misfit[]): Misfit[] {
  const placeOfKey = ({ parent, document }: Node, key: string | undefined) =>
    `${document.file}#${parent?.pointer}/${key}`;
  const intended = new Set(misfits.map((misfit) => placeOfKey(misfit.node, intendedKey(misfit))));
  return misfits.filter(({ kind, node }) => kind !== "missing" || !intended.has(placeOfKey(node, node.key)));
}

export const specStructure: Rule = {
  id: "SPEC-STRUCTURE",
  title: "A spec fits the official schema",
  statement:
    "A spec, with the files that it refers to, has the structure that the OpenAPI Initiative's schema for its version lays down: the required members, no unknown ones, and values of the right kind.",
  fix: "Correct it as the OpenAPI specification says. A member of your own needs a name that starts with `x-`.",
  severity: "blocking",
  lesser:
    "A spec should also meet the parts of the OpenAPI Initiative's schema that tools forgive, such as lists that are not empty and repeat nothing.",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  example: [{ at: property("WidgetProperties", "displayName"), bad: { type: "text" }, good: { type: "string" } }],
  async check(api, report) {
    for (const spec of api.specs) {
      const edition = editionOf(spec);
      const shape = await officialSchema(edition);
      const overloads = spec.root.get("x-ms-paths");
      const misfits = [
        ...StructureFit.misfitsOf(shape, spec.root),
        ...(overloads.exists ? StructureFit.misfitsOf(shape.properties?.paths ?? true, overloads) : []),
      ];
      for (const misfit of withoutEchoes(misfits)) {
        const { node, kind } = misfit;
        // A file of shared models is complete without paths, and `x-ms-paths` may start with a query.
        if (kind === "missing" && node.pointer === "/paths" && spec.definitions.length > 0) continue;
        if (kind === "key" && node.parent === overloads) continue;
        if (hasOwnDialect(spec) && /\/schemas?\//.test(node.pointer)) continue;
        const owner = kind === "missing" || kind === "key" ? node.parent : node;
        report({
          at: kind === "missing" && owner ? owner : node,
          deciding: kind === "missing" && owner ? keysOf(owner) : keysOf(node),
          // What is allowed depends on the version and on the kind of parameter or scheme.
          because: [spec.dialectNode, contextOf(node)],
          detail: kind === "missing" ? `needs ${node.key}` : kind,
          message: `In OpenAPI ${edition}, ${explained(misfit)}`,
          ...(kind === "untidy" && { lesser: true }),
        });
      }
    }
  },
};

const contextOf = ({ parent }: Node): Fact =>
  parent && [keysOf(parent), ["in", "type", "flow"].map((tag) => (parent.has(tag) ? parent.get(tag) : undefined))];
