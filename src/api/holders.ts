import { addTo, once } from "../contract/maps.ts";
import type { Api } from "./api.ts";
import type { Fact } from "./fact.ts";
import type { Node } from "./node.ts";
import { referencesIn } from "./references-in.ts";
import { Schema } from "./schema.ts";

/** The named model that a node is written in. */
export function modelAround(node: Node | undefined): Node | undefined {
  return !node || /^\/(definitions|components\/schemas)$/.test(node.parent?.pointer ?? "")
    ? node
    : modelAround(node.parent);
}

/** For each named model, those that refer to it. */
const referrersOf = once((api: Api) => {
  const referrers = new Map<unknown, Node[]>();
  for (const holder of api.allSpecs.flatMap(({ document }) => referencesIn(document))) {
    const from = modelAround(holder);
    const to = from && modelAround(holder.follow());
    if (to) addTo(referrers, to.value, from);
  }
  return referrers;
});

/** For saying that no response carries a property: no `allOf` was overlooked in the models that hold it. */
export function inheritanceAbove(api: Api, property: Node): Fact {
  const own = modelAround(property);
  const models = new Map(own && [[own.value, own]]);
  for (const value of models.keys())
    for (const model of referrersOf(api).get(value) ?? []) models.set(model.value, model);
  return Array.from(models.values(), (model) => {
    const schema = new Schema(model);
    return schema.opaque || schema.hasAllOf ? undefined : schema.lacks("allOf");
  });
}
