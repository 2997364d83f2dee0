import type { Api } from "../../api/api.ts";
import type { Fact } from "../../api/fact.ts";
import { fieldsOf } from "../../api/fields.ts";
import type { Node } from "../../api/node.ts";
import type { Schema } from "../../api/schema.ts";
import { once } from "../../contract/maps.ts";

/** Something that readers of the docs look up by name. */
export interface Described {
  kind: "operation" | "parameter" | "model" | "property";
  name: string;
  node: Node;
  /** The texts that describe it. A property may take its model's. */
  texts: Node[];
  /** Proof that there is none. */
  silence(): Fact;
}

const plain = (kind: Described["kind"], name: string, node: Node, ...keys: string[]): Described => ({
  kind,
  name,
  node,
  texts: keys.filter((key) => node.has(key)).map((key) => node.get(key)),
  silence: () => keys.map((key) => node.get(key)),
});

function ofSchema(kind: Described["kind"], schema: Schema): Described {
  const keys = ["description", "title"];
  const texts = keys.map((key) => schema.get(key)).filter(({ exists }) => exists);
  return { kind, name: schema.node.key, node: schema.node, texts, silence: () => keys.map((key) => schema.fact(key)) };
}

export const describedIn = once((api: Api): Described[] => {
  const own = new Set(api.specs.map(({ document }) => document));
  const parameters = new Map(
    api.operations.flatMap(({ parameters }) => parameters.map((one) => [one.node.value, one])),
  );
  return [
    ...api.operations.map(({ label, node }) => plain("operation", label, node, "description", "summary")),
    ...[...parameters.values()]
      .filter(({ node }) => own.has(node.document))
      .map(({ name, node }) => plain("parameter", name, node.reachedVia(undefined), "description")),
    ...api.specs.flatMap(({ definitions }) => definitions.map((schema) => ofSchema("model", schema))),
    ...fieldsOf(api).map(({ schema }) => ofSchema("property", schema)),
  ];
});
