import { once } from "../contract/maps.ts";
import { isList } from "../source/json.ts";
import type { Api } from "./api.ts";
import { isProperty } from "./declared-schemas.ts";
import type { Fact } from "./fact.ts";
import type { Node } from "./node.ts";
import type { Method, Operation } from "./operation.ts";
import { type Step, walk } from "./routes.ts";
import type { Schema } from "./schema.ts";
import { type Direction, mutabilityOf, travelsIn } from "./visibility.ts";

/** A property where it is declared. */
export interface Field {
  name: string;
  schema: Schema;
  node: Node;
  type: string | undefined;
  /** Its own, else that of the model that it refers to. */
  description: Node;
  /** The description's text, or nothing. */
  says: string;
}

/** A field that some operation carries. The step's nodes prove the route. */
export interface CarriedField extends Field {
  step: Step;
  operation: Operation;
}

export const fieldsOf = once((api: Api): Field[] =>
  api.schemas.filter(isProperty).map((schema) => {
    const [{ node, type }, description] = [schema, schema.get("description")];
    return { name: node.key, schema, node, type, description, says: description.text ?? "" };
  }),
);

/** A string that may hold anything. */
export const isFreeText = ({ type, schema }: Field) =>
  type === "string" && !schema.get("enum").exists && !schema.get("format").exists;

function carried(api: Api, direction: Direction, methods: readonly Method[]): CarriedField[] {
  const routes = new Map<unknown, { step: Step; operation: Operation }>();
  const entered = new Set<unknown>();
  for (const operation of api.allOperations) {
    const root = direction === "request" ? operation.body?.schema : operation.result;
    if (!root || !methods.includes(operation.method)) continue;
    const visit = (step: Step) => {
      if (step.name !== undefined && !travelsIn(direction, step.schema)) return false;
      if (!routes.has(step.schema.node.value)) routes.set(step.schema.node.value, { step, operation });
      return true;
    };
    walk(api, root, visit, entered);
  }
  return fieldsOf(api).flatMap((field) => {
    const route = routes.get(field.node.value);
    return route ? [{ ...field, ...route }] : [];
  });
}

/** What a client can set by PUT. */
export const putFields = once((api: Api) => carried(api, "request", ["put"]));
export const patchFields = once((api: Api) => carried(api, "request", ["patch"]));
export const postFields = once((api: Api) => carried(api, "request", ["post"]));
/** What anyone who may read a resource gets. */
export const readFields = once((api: Api) => carried(api, "response", ["get", "put", "patch"]));

/** Proof that a client can set it: the route, and that nothing on the route is read-only. */
export function settable(step: Step): Fact {
  const facts: Fact[] = [step.schema.node];
  for (let on: Step | undefined = step; on; on = on.from)
    if (on.name !== undefined) facts.push(on.schema.fact("readOnly"), on.schema.fact("x-ms-mutability"));
  return facts;
}

/** Whether neither it nor anything that holds it is fixed at creation. */
export const canUpdate = ({ schema, from }: Step): boolean =>
  (mutabilityOf(schema)?.includes("update") ?? true) && (!from || canUpdate(from));

/** How a message names a schema: as a property, a model or a parameter, or by what holds it. */
export function labelOf(node: Node): string {
  const { key, parent } = node;
  if (node.has("in") && node.get("name").text) return node.get("name").text ?? key;
  if (parent?.key === "responses") return `responses.${key}`;
  // Every resource has a bag of this name, so say whose it is.
  if (key === "properties" && parent?.parent && isProperty({ node })) return `${labelOf(parent.parent)}.properties`;
  const isUnnamed = isList(parent?.value) || /^(items|schema|additionalProperties|allOf|oneOf|anyOf)$/.test(key);
  return parent && isUnnamed && !isProperty({ node }) ? labelOf(parent) : key;
}
