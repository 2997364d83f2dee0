import { type Fact, unknowable } from "../fact.ts";
import type { Node } from "../node.ts";
import type { Operation, Parameter } from "../operation.ts";
import { Schema } from "../schema.ts";

export const isForm = (mediaType: string) =>
  /^(application\/x-www-form-urlencoded|multipart\/form-data)/i.test(mediaType);

export const hasFormFields = ({ parameters }: Operation) => parameters.some((it) => it.in === "formData");

export interface Input extends Parameter {
  /** Where a field of an OpenAPI 3 form or query object has its `style` and `explode`. */
  encoding?: Node;
}

const fieldsOf = ({ properties, required }: Schema, location: string, encodings: Node): Input[] =>
  Array.from(properties, ([name, schema]) => ({
    use: schema.node,
    node: schema.node.resolve() ?? schema.node,
    encoding: encodings.get(name),
    name,
    in: location,
    required: required.has(name),
    schema,
  }));

/** Each of its properties travels as a query parameter, and its own name not at all. */
const isSpread = ({ in: location, node, schema }: Parameter) =>
  location === "query" &&
  schema.properties.size > 0 &&
  node.has("schema") &&
  (node.get("style").text ?? "form") === "form" &&
  node.get("explode").value !== false;

/**
 * Its parameters, with OpenAPI 3's request body as one of them, as in Swagger. A form or a query object is split into
 * its fields where `other`, the version that it is compared with, lists them one by one.
 */
export function inputsOf(operation: Operation, other: Operation): Input[] {
  // OpenAPI 3 says that these headers are ignored where they are declared as parameters.
  const isIgnored = (it: Parameter) =>
    [operation, other].some(({ spec }) => spec.dialect !== "2.0") &&
    it.in === "header" &&
    /^(accept|content-type|authorization)$/i.test(it.name);
  const isListed = ({ name, schema }: Parameter) =>
    !other.parameters.some((it) => it.name === name) &&
    other.parameters.some((it) => isSpread(it) || schema.properties.has(it.name));
  const parameters = operation.parameters
    .filter((it) => !isIgnored(it))
    .flatMap((it) => (isSpread(it) && isListed(it) ? fieldsOf(it.schema, "query", it.node.get("encoding")) : [it]));
  const use = operation.node.get("requestBody");
  const node = use.exists ? use.resolve() : undefined;
  if (!node) return parameters;
  const media = hasFormFields(other) ? node.get("content").children() : [];
  const form = media.find(({ key }) => isForm(key));
  if (form) return [...parameters, ...fieldsOf(new Schema(form.get("schema")), "formData", form.get("encoding"))];
  const required = node.get("required").isTrue;
  return [...parameters, { use, node, name: "", in: "body", required, schema: new Schema(node) }];
}

/** Proof that these are all the inputs that it has. */
export function allInputsOf({ node, parameters }: Operation): Fact {
  const lists = [node.parent, node].flatMap((owner) => owner?.get("parameters") ?? []);
  const uses = [...lists.flatMap((list) => list.children()), node.get("requestBody")];
  if (uses.some((use) => !use.resolve())) return unknowable;
  return [
    parameters.flatMap((parameter) => [parameter.node.get("name"), parameter.node.get("in")]),
    lists.map((list) => (list.exists ? list.get(String(list.children().length)) : list)),
    node.get("requestBody"),
  ];
}
