import { once } from "../../contract/maps.ts";
import type { Api } from "../api.ts";
import { keysOf } from "../fact.ts";
import type { Node } from "../node.ts";
import { closureOf } from "../reference.ts";
import { walk } from "../routes.ts";
import { Schema } from "../schema.ts";
import { Spec } from "../spec.ts";
import type { Difference } from "./change.ts";
import { classNameOf, identifierOf, isClass } from "./client-types.ts";
import type { Ledger } from "./ledger.ts";
import { named, partOf } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";
import { type Pairing, pairUp } from "./pair-up.ts";
import type { SchemaPairs } from "./schema-pairs.ts";
import type { Sides } from "./site.ts";

const modelsOf = ({ specs }: Api) => specs.flatMap((spec) => spec.definitions);

/** What no operation uses is not on the wire, but it is in an SDK, and other files may refer to it. */
export function compareShared(ledger: Ledger, schemas: SchemaPairs, apis: Sides<Api>): Pairing<Schema> {
  const models = pairUp(modelsOf(apis.before), modelsOf(apis.after), ({ node }) => node.key);
  const placed = (schema: Schema) => ({ schema, name: named(schema.node.key) });
  for (const [was, now] of models.pairs)
    if (!schemas.sameness.holds(was.node, now.node)) ledger.enter(schemas.of(placed(was), placed(now)), "sdk");
  for (const table of apis.after.isArm ? ["parameters", "responses"] : []) {
    const entriesOf = ({ specs }: Api) => specs.flatMap(({ root }) => root.get(table).children());
    for (const entries of pairUp(entriesOf(apis.before), entriesOf(apis.after), ({ key }) => key).pairs) {
      const name = partOf("", `the shared ${table.slice(0, -1)} ${entries[0].key}`);
      const [was, now] = entries.map((entry) => Schema.at(entry.get("schema")) ?? new Schema(entry));
      const isVersion = entries[0].get("name").text === "api-version";
      if (was && now && !isVersion) ledger.enter(schemas.of({ schema: was, name }, { schema: now, name }), "sdk");
    }
  }
  return models;
}

/** A model that only went along with something else is part of that cause. */
export function noteModels(
  ledger: Ledger,
  apis: Sides<Api>,
  models: Pairing<Schema>,
  known: readonly Difference[],
): void {
  const { before, after } = apis;
  for (const { node } of models.added)
    ledger.note({ kind: "model-added", name: named(node.key), says: "is a new model", at: node, facts: undefined });
  if (models.removed.length === 0) return;

  const entered = new Set<unknown>();
  const explained = new Set<unknown>();
  const explain = (schema: Schema) => {
    for (const { value } of schema.parts) explained.add(value);
    return true;
  };
  for (const root of known.flatMap(({ gone, breaks }) => (breaks && gone) || []))
    if (explain(root)) walk(before, root, ({ schema }) => explain(schema), entered);

  // Another file of the version, or common types, may now hold it.
  const files = closureOf(after.allSpecs.map(({ document }) => document));
  const remaining = [...files].flatMap((document) => Spec.of(document)?.definitions ?? []);
  const names = new Set(remaining.flatMap((model) => [model.node.key, classNameOf(model)]).map(identifierOf));
  const tables = after.specs.map(({ modelTable }) => modelTable);
  const successorOf = once((old: Node) => tables.find((it) => old.children().some(({ key }) => it.has(key))));
  for (const model of models.removed) {
    const { node } = model;
    const table = (node.parent && successorOf(node.parent)) ?? tables[0];
    if (!table || explained.has(node.value) || names.has(identifierOf(classNameOf(model) ?? node.key))) continue;
    ledger.note({
      kind: "model-removed",
      name: named(node.key),
      says: "is no longer a model",
      at: neighbourOf(node, table),
      facts: [node, tables.map((it) => (it.exists ? it.get(node.key) : keysOf(it)))],
      harms: { sdk: isClass(model) },
    });
  }
}
