import { Ajv, type ValidateFunction } from "ajv";
import formats from "ajv-formats";
import { type Operation, type Payload, parametersOf, resolve, type Schema } from "./description.ts";
import { undeclared, withBlanks } from "./shape.ts";

const ajv = new Ajv({ strict: false, logger: false, validateSchema: false, inlineRefs: false, code: { optimize: 0 } });
formats.default(ajv);

const registered = new Set<string>();
const validators = new WeakMap<Schema, ValidateFunction>();

/** Converts only what a request reaches: the whole description would take seconds to compile. */
function toJsonSchema(schema: Schema): object {
  if (schema.$ref) {
    const id = schema.$ref.replace("#/components/schemas/", "github:");
    if (!registered.has(id)) {
      registered.add(id);
      ajv.addSchema(toJsonSchema(resolve(schema)), id);
    }
    return { $ref: id };
  }
  const { nullable, properties, additionalProperties, items, allOf, anyOf, oneOf, ...rest } = schema;
  const converted = {
    ...rest,
    discriminator: undefined,
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([key, value]) => [key, toJsonSchema(value)])),
    additionalProperties:
      typeof additionalProperties === "object" ? toJsonSchema(additionalProperties) : additionalProperties,
    items: items && toJsonSchema(items),
    allOf: allOf?.map(toJsonSchema),
    // The description's `oneOf` alternatives overlap.
    anyOf: (anyOf ?? oneOf)?.map(toJsonSchema),
  };
  return nullable ? { anyOf: [converted, { type: "null" }] } : converted;
}

function problemsWith(schema: Schema, value: unknown, name: string): string[] {
  const validate = validators.get(schema) ?? ajv.compile(toJsonSchema(schema));
  validators.set(schema, validate);
  return [
    ...(validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar: name })]),
    ...undeclared(schema, value).map((path) => `${name}${path} is not in the description`),
  ];
}

const schemaOf = (payload?: Payload) => payload && resolve(payload).content?.["application/json"]?.schema;

function fromQuery(text: string, { type }: Schema): unknown {
  if (type === "integer") return Number(text);
  return type === "boolean" && /^(true|false)$/.test(text) ? text === "true" : text;
}

export function requestProblems(operation: Operation, query: URLSearchParams, body: unknown): string[] {
  const problems = [...query].flatMap(([name, text]) => {
    const parameter = parametersOf(operation).find((known) => known.in === "query" && known.name === name);
    if (!parameter) return [`query parameter ${name} is not in the description`];
    return problemsWith(parameter.schema, fromQuery(text, resolve(parameter.schema)), name);
  });
  const schema = schemaOf(operation.requestBody);
  if (body === undefined) return operation.requestBody?.required ? [...problems, "the body is missing"] : problems;
  return [...problems, ...(schema ? problemsWith(schema, body, "body") : ["the operation takes no body"])];
}

/** The body to send for a successful answer, and how it departs from the description. */
export function checkedResponse(operation: Operation, status: number, given: unknown) {
  if (!operation.responses[status]) return { body: given, problems: [`status ${status} is not in the description`] };
  const schema = schemaOf(operation.responses[status]);
  if (!schema || Buffer.isBuffer(given)) return { body: given, problems: [] };
  const body = withBlanks(schema, given);
  return { body, problems: problemsWith(schema, body, "response") };
}
