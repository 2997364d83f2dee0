import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** An OpenAPI 3.0 schema, as far as GitHub's description uses it. */
export interface Schema {
  $ref?: string;
  type?: string;
  format?: string;
  nullable?: boolean;
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

interface Parameter {
  name: string;
  in: string;
  schema: Schema;
  "x-multi-segment"?: boolean;
}

export interface Payload {
  required?: boolean;
  content?: { "application/json"?: { schema: Schema } };
}

export interface Operation {
  operationId: string;
  parameters?: Parameter[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

interface Description {
  paths: Record<string, Record<string, Operation>>;
  components: Record<string, Record<string, unknown>>;
}

// The package's entry point loads every edition of the API, hundreds of megabytes.
const file = createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json");
const description: Description = JSON.parse(readFileSync(file, "utf8"));

export function resolve<T extends object>(node: T): T {
  if (!("$ref" in node)) return node;
  const [section = "", name = ""] = String(node.$ref).split("/").slice(2);
  return resolve(description.components[section]?.[name] as T);
}

// GitHub sends null where its description does not say so: an outdated comment's place, a label's missing description.
const fieldsOf = (name: string) => resolve<Schema>({ $ref: `#/components/schemas/${name}` }).properties ?? {};
const { line, position } = fieldsOf("pull-request-review-comment");
for (const field of [line, position, fieldsOf("pull-request-simple").labels?.items?.properties?.description])
  if (field) field.nullable = true;

export const parametersOf = (operation: Operation) => (operation.parameters ?? []).map(resolve);

const literalLength = (template: string) => template.replace(/\{.*?\}/g, "").length;

const routes = Object.entries(description.paths)
  .sort(([a], [b]) => literalLength(b) - literalLength(a))
  .flatMap(([template, methods]) =>
    Object.entries(methods).map(([method, operation]) => {
      const parameters = parametersOf(operation);
      const pattern = template.replaceAll(".", "\\.").replace(/\{(.*?)\}/g, (_, name: string) => {
        const spansSegments = parameters.some((parameter) => parameter.name === name && parameter["x-multi-segment"]);
        return `(?<${name.replaceAll("-", "_")}>${spansSegments ? ".+" : "[^/]+"})`;
      });
      return { method: method.toUpperCase(), pattern: new RegExp(`^${pattern}$`), operation };
    }),
  );

export function findOperation(method: string, path: string) {
  for (const route of routes) {
    const match = route.method === method && route.pattern.exec(path);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(
      ([name, value]) => [name, decodeURIComponent(value)] as const,
    );
    return { operation: route.operation, params: Object.fromEntries(params) };
  }
  return undefined;
}
