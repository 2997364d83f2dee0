import type { Api } from "../../api/api.ts";
import type { Fact } from "../../api/fact.ts";
import { code, listOf } from "../../api/phrases.ts";
import { pageItems, type Resource } from "../../api/resource.ts";
import type { Schema } from "../../api/schema.ts";
import { once } from "../../contract/maps.ts";
import { armPathOf, operationsBy } from "../operations/kinds.ts";
import { modelName } from "../operations/model-difference.ts";

/** A resource's model, with the `properties` bag that holds what is particular to it. */
export interface Envelope {
  resource: Resource;
  root: Schema;
  bag: Schema | undefined;
}

/** What is only read counts when its model says that it is a resource; otherwise it may be a report. */
export const envelopesOf = once((api: Api): Envelope[] =>
  api.resources.flatMap((resource) => {
    const root = resource.model;
    if (
      !root ||
      root.properties.size === 0 ||
      pageItems(root) ||
      !(resource.put || resource.patch || root.is("x-ms-azure-resource"))
    )
      return [];
    return [{ resource, root, bag: root.property("properties") }];
  }),
);

/** Those of `names` that a model lacks, with the proof; undefined if it has them all. */
export function missingFrom(schema: Schema, names: readonly string[]) {
  const missing = names.filter((name) => !schema.property(name));
  if (missing.length === 0) return undefined;
  const deciding: Fact = missing.map((name) => schema.lacks("properties", name));
  return { at: schema.definition, deciding, names: listOf(missing, names.length) };
}

/** The types directly below a resource, by their last word in lower case. */
export const childrenOf = once((api: Api) => {
  const children = new Map<Resource, Map<string, Resource>>();
  for (const child of api.resources) {
    if (child.parent)
      children.set(
        child.parent,
        (children.get(child.parent) ?? new Map()).set(child.segments.at(-2)?.toLowerCase(), child),
      );
  }
  return children;
});

/** The envelopes' roots, and the models that say they are resources where the path names no provider. */
export const rootsOf = once((api: Api): { root: Schema; name: string }[] => [
  ...envelopesOf(api).map(({ resource, root }) => ({ root, name: code(resource.type) })),
  ...operationsBy(api, "get", "put", "patch").flatMap((operation) => {
    const root = armPathOf(operation) ? undefined : operation.result;
    return root?.is("x-ms-azure-resource") ? [{ root, name: modelName(root) }] : [];
  }),
]);
