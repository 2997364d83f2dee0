import { addTo, groupBy, once } from "../contract/maps.ts";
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

/** The models that directly extend a polymorphic one, any of which can stand in for it. */
export function subtypesOf(api: Api, schema: Schema): Schema[] {
  if (!schema.get("discriminator").exists) return [];
  const { value, via } = schema.definition;
  const entries = extensionsOf(api).get(value) ?? [];
  return entries.flatMap((entry) =>
    entry.parent?.parent ? [new Schema(entry.parent.parent.reachedVia(entry.reachedVia(via)))] : [],
  );
}

/** With `names`, of the properties only those. */
function stepsFrom(api: Api, from: Step, names?: readonly string[]): Step[] {
  const { schema } = from;
  const named = names?.map((name) => [name, schema.property(name)] as const) ?? [...schema.properties];
  const unnamed = [schema.items, schema.values, ...schema.variants, ...subtypesOf(api, schema)];
  return [
    ...named.flatMap(([name, property]) => (property ? [{ schema: property, name, from }] : [])),
    ...unnamed.flatMap((inner) => (inner ? [{ schema: inner, from }] : [])),
  ];
}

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

/**
 * For each root, the shortest route to every step that `matches`, along steps that are `passable`.
 * The models are walked once for all roots; each root then enters only those that lead to a match.
 */
export function routesTo(
  api: Api,
  roots: readonly Schema[],
  matches: (step: Step) => boolean,
  passable: (step: Step) => boolean,
): Step[][] {
  const owners = new Map<unknown, unknown[]>();
  const leading = new Set<unknown>();
  const entered = new Set<unknown>();
  const index = (step: Step) => {
    if (!passable(step)) return false;
    const [owner, model] = [step.from?.schema.definition.value, step.schema.definition.value];
    if (matches(step)) leading.add(owner);
    addTo(owners, model, owner);
    return true;
  };
  for (const root of roots) walk(api, root, index, entered);
  for (const model of leading) for (const owner of owners.get(model) ?? []) leading.add(owner);

  const isUseful = (step: Step) => leading.has(step.schema.definition.value) || matches(step);
  const useful = new Map<unknown, string[]>();
  return roots.map((root) => {
    const [found, pending, seen] = [[] as Step[], [{ schema: root }] as Step[], new Set<unknown>()];
    for (const from of pending) {
      const model = from.schema.definition.value;
      if (!leading.has(model) || seen.has(model)) continue;
      seen.add(model);
      const steps = stepsFrom(api, from, useful.get(model)).filter((step) => passable(step) && isUseful(step));
      useful.set(
        model,
        steps.flatMap(({ name }) => name ?? []),
      );
      found.push(...steps.filter(matches));
      pending.push(...steps);
    }
    return found;
  });
}
