import { groupBy, once } from "../contract/maps.ts";
import type { Api } from "./api.ts";
import { Schema } from "./schema.ts";

/** A schema that is reached from a root, and how. Its nodes carry the proof of the route. */
export interface Step {
  schema: Schema;
  /** Set when the schema is a property of `from`. */
  name?: string;
  from?: Step;
}

/** As in `properties.secrets.password` or `value[].name`. */
export function routeOf({ schema, name, from }: Step): string {
  if (!from) return "";
  const before = routeOf(from);
  if (name !== undefined) return before ? `${before}.${name}` : name;
  return before + ({ items: "[]", additionalProperties: ".*" }[schema.node.key] ?? "");
}

/** For each model, the `allOf` entries by which others extend it. */
export const extensionsOf = once((api: Api) => {
  const models = api.allSpecs.flatMap((spec) => spec.definitions);
  const entries = models.flatMap(({ definition }) => definition.get("allOf").children());
  return groupBy(entries, (entry): unknown => entry.resolve()?.value);
});

/** The models that directly extend a polymorphic one, any of which can stand in for it; or `only` one, by its value. */
export function subtypesOf(api: Api, schema: Schema, only?: unknown): Schema[] {
  if (!schema.get("discriminator").exists) return [];
  const { value, via } = schema.definition;
  const all = extensionsOf(api).get(value) ?? [];
  const entries = only ? all.filter(({ parent }) => parent?.parent?.value === only) : all;
  return entries.flatMap((entry) =>
    entry.parent?.parent ? [new Schema(entry.parent.parent.reachedVia(entry.reachedVia(via)))] : [],
  );
}

export function stepsFrom(api: Api, from: Step): Step[] {
  const named = Array.from(from.schema.properties, ([name, schema]) => ({ schema, name, from }));
  return [...named, ...unnamedIn(api, from.schema).map((schema) => ({ schema, from }))];
}

/** One of `stepsFrom`, without the cost of the others: a property by its name, anything else by its declaration. */
export function stepFrom(api: Api, from: Step, name: string | undefined, declaration: unknown): Step | undefined {
  const schema =
    name === undefined
      ? unnamedIn(api, from.schema, declaration).find(({ node }) => node.value === declaration)
      : from.schema.property(name);
  return schema && { schema, name, from };
}

const unnamedIn = (api: Api, schema: Schema, onlySubtype?: unknown) =>
  [schema.items, schema.values, ...schema.variants, ...subtypesOf(api, schema, onlySubtype)].filter((it) => !!it);

/**
 * Visits what can be reached from `root`, shortest routes first. Each model is entered once, however many routes or
 * cycles lead to it; share `entered` between calls to enter it once in all. `visit` returns false to go no deeper.
 */
export function walk(
  api: Api,
  root: Schema,
  visit: (step: Step) => boolean | undefined,
  entered = new Set<unknown>(),
): void {
  const pending: Step[] = [{ schema: root }];
  for (const step of pending) {
    const model = step.schema.definition.value;
    if (entered.has(model)) continue;
    entered.add(model);
    for (const next of stepsFrom(api, step)) if (visit(next) !== false) pending.push(next);
  }
}
