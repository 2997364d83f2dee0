import type { Api } from "./api.ts";
import { type Step, stepFrom, stepsFrom } from "./routes.ts";
import type { Schema } from "./schema.ts";

/** A model with what lies one step away. It has no route, and so serves every root. */
interface Model {
  hops: Hop[];
  owners: Model[];
  /** The number of the last search that reached it, and how. */
  search?: number;
  reachedBy?: Hop | undefined;
}

interface Hop {
  from: Model;
  to: Model;
  name: string | undefined;
  /** The value that declares the step's schema. */
  declaration: unknown;
  matches: boolean;
}

type Test = (step: Step) => boolean;

/**
 * For each root, the shortest route to every step that `matches`, along steps that are `passable`. In a large API
 * most models reach most others, so the search runs on a plain map of them and only the routes found are built.
 */
export function routesTo(api: Api, roots: readonly Schema[], matches: Test, passable: Test): Step[][] {
  const models = mapOf(api, roots, matches, passable);
  return roots.map((root, search) => {
    const start = models.get(root.definition.value) as Model;
    const [pending, found] = [[Object.assign(start, { search, reachedBy: undefined })] as Model[], [] as Hop[]];
    for (const model of pending) {
      for (const hop of model.hops) {
        if (hop.matches) found.push(hop);
        if (hop.to.search === search) continue;
        hop.to.search = search;
        hop.to.reachedBy = hop;
        pending.push(hop.to);
      }
    }

    const built = new Map<Hop | undefined, Step | undefined>([[undefined, { schema: root }]]);
    const stepOf = (hop: Hop | undefined): Step | undefined => {
      if (hop && !built.has(hop)) {
        const from = stepOf(hop.from.reachedBy);
        const step = from && stepFrom(api, from, hop.name, hop.declaration);
        built.set(hop, step && passable(step) ? step : undefined);
      }
      return built.get(hop);
    };
    return found.flatMap((hop) => stepOf(hop) ?? []).filter(matches);
  });
}

/** The models that the roots reach, each with only the hops that are a match or lead to one. */
function mapOf(api: Api, roots: readonly Schema[], matches: Test, passable: Test): Map<unknown, Model> {
  const models = new Map<unknown, Model>();
  const pending: [Model, Schema][] = [];
  const modelOf = (schema: Schema): Model => {
    let model = models.get(schema.definition.value);
    if (!model) {
      model = { hops: [], owners: [], search: -1, reachedBy: undefined };
      models.set(schema.definition.value, model);
      pending.push([model, schema]);
    }
    return model;
  };
  for (const root of roots) modelOf(root);
  const leading = new Set<Model>();
  for (const [from, schema] of pending) {
    for (const step of stepsFrom(api, { schema }).filter(passable)) {
      const to = modelOf(step.schema);
      const hop = { from, to, name: step.name, declaration: step.schema.node.value, matches: matches(step) };
      from.hops.push(hop);
      to.owners.push(from);
      if (hop.matches) leading.add(from);
    }
  }
  for (const model of leading) for (const owner of model.owners) leading.add(owner);
  for (const model of models.values()) model.hops = model.hops.filter((hop) => hop.matches || leading.has(hop.to));
  return models;
}
