import { type Fact, unknowable } from "../fact.ts";
import type { Operation, Parameter } from "../operation.ts";
import { Schema } from "../schema.ts";

export const isForm = (mediaType: string) =>
  /^(application\/x-www-form-urlencoded|multipart\/form-data)/i.test(mediaType);

export const hasFormFields = ({ parameters }: Operation) => parameters.some((it) => it.in === "formData");

/**
 * Its parameters, with OpenAPI 3's request body as one of them, as in Swagger. `asFields` splits a form into its
 * fields, for comparison with Swagger's `formData`.
 */
export function inputsOf(operation: Operation, asFields: boolean): Parameter[] {
  const use = operation.node.get("requestBody");
  const node = use.exists ? use.resolve() : undefined;
  // OpenAPI 3 says that these headers are ignored where they are declared as parameters.
  const parameters = operation.parameters.filter(
    (it) =>
      operation.spec.dialect === "2.0" || it.in !== "header" || !/^(accept|content-type|authorization)$/i.test(it.name),
  );
  if (!node) return parameters;
  const form = asFields
    ? node
        .get("content")
        .children()
        .find(({ key }) => isForm(key))
    : undefined;
  if (!form) {
    const required = node.get("required").isTrue;
    return [...parameters, { use, node, name: "", in: "body", required, schema: new Schema(node) }];
  }
  const { properties, required } = new Schema(form.get("schema"));
  const fields = Array.from(properties, ([name, schema]) => {
    return {
      use: schema.node,
      node: schema.node.resolve() ?? schema.node,
      name,
      in: "formData",
      required: required.has(name),
      schema,
    };
  });
  return [...parameters, ...fields];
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
