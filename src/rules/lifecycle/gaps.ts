import type { Api } from "../../api/api.ts";
import { isTemplate } from "../../api/arm-path.ts";
import { type Fact, filesIn, keysOf } from "../../api/fact.ts";
import type { Node } from "../../api/node.ts";
import type { Operation } from "../../api/operation.ts";
import type { Resource } from "../../api/resource.ts";
import { groupBy, once } from "../../contract/maps.ts";

const byType = once((api: Api) => groupBy(api.resources, ({ type }) => type.toLowerCase()));

export const resourcesOfType = (api: Api, type: string) => byType(api).get(type.toLowerCase()) ?? [];

/** The resources of the same type, itself included: at other scopes, or under other fixed names. */
export const namesakesOf = (api: Api, { type }: Resource) => resourcesOfType(api, type);

/** Proof of which paths the version has, for saying that one is missing. */
export const allPathsOf = once(
  (api: Api): Fact => [
    api.version && filesIn(api.documents, api.version.folder),
    api.allSpecs.map(({ root }) => [keysOf(root.get("paths")), keysOf(root.get("x-ms-paths"))]),
  ],
);

/** Where the operation would stand, if the resource has none. A path with a variable name also serves the fixed names. */
export function gapFor(api: Api, resource: Resource, method: "get" | "put" | "patch" | "delete"): Node | undefined {
  const isServed = namesakesOf(api, resource).some(
    (other) => other[method] && (other === resource || isTemplate(other.segments.at(-1) ?? "")),
  );
  return isServed ? undefined : resource.pathNode.resolve()?.get(method);
}

/** Where the GET of the resource's collection would stand, at its own scope unless another is given. */
export function listSlotOf({ pathNode, prefix, namespace, segments }: Resource, scope = prefix): Node | undefined {
  return pathNode.parent
    ?.get(`${scope}/providers/${namespace}/${segments.slice(0, -1).join("/")}`)
    .resolve()
    ?.get("get");
}

export const parameterFor = ({ parameters }: Operation, segment: string) =>
  parameters.find((parameter) => parameter.in === "path" && `{${parameter.name}}` === segment);

/** The names that a resource can have, when the API fixes them. */
export function fixedNamesOf({ segments, operations: [operation] }: Resource): string[] | undefined {
  const name = segments.at(-1) ?? "";
  if (!isTemplate(name)) return [name];
  const values = operation && parameterFor(operation, name)?.schema.get("enum");
  return values?.exists ? values.children().flatMap(({ text }) => text ?? []) : undefined;
}
