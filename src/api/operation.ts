import type { Node } from "./node.ts";
import { Schema } from "./schema.ts";
import type { Spec } from "./spec.ts";

export const methods = ["get", "put", "post", "patch", "delete", "head", "options", "trace"] as const;
export type Method = (typeof methods)[number];

export interface Parameter {
  /** Where it is listed; often just a `$ref`. */
  use: Node;
  node: Node;
  name: string;
  in: string;
  required: boolean;
  /** In Swagger, a parameter that is not the body is its own schema. */
  schema: Schema;
}

/** A request body or a response. */
export interface Message {
  use: Node;
  /** Past any `$ref`. Where that leads nowhere, the same as `use`. */
  node: Node;
  /** Where the schema is or would be: in OpenAPI 3, that of the JSON media type, else of the first. */
  schemaNode: Node;
  schema: Schema | undefined;
}

export interface Response extends Message {
  code: string;
}

export class Operation {
  #parameters?: Parameter[];
  #responses?: Response[];
  #successes?: Response[];
  #body?: Message;

  constructor(
    readonly spec: Spec,
    /** The key under `paths`, with the query that `x-ms-paths` allows. */
    readonly path: string,
    /** The path's entry under `paths`, before any `$ref`. */
    readonly pathNode: Node,
    readonly method: Method,
    readonly node: Node,
  ) {}

  get id(): string | undefined {
    return this.node.get("operationId").text;
  }

  /** How messages name it. */
  get label(): string {
    return this.id ?? `${this.method.toUpperCase()} ${this.path}`;
  }

  get longRunning(): Node {
    return this.node.get("x-ms-long-running-operation");
  }

  /** The path's and the operation's own. Those behind a `$ref` that leads nowhere are left out. */
  get parameters(): Parameter[] {
    if (!this.#parameters) {
      const uses = [this.node.parent, this.node].flatMap((owner) => owner?.get("parameters").children() ?? []);
      const all = uses.flatMap((use) => parameterAt(use) ?? []);
      this.#parameters = [
        ...new Map(all.map((parameter) => [`${parameter.in} ${parameter.name}`, parameter])).values(),
      ];
    }
    return this.#parameters;
  }

  get body(): Message | undefined {
    if (!this.#body) {
      const use = this.parameters.find((parameter) => parameter.in === "body")?.use ?? this.node.get("requestBody");
      if (use.exists) this.#body = messageAt(use);
    }
    return this.#body;
  }

  get responses(): Response[] {
    this.#responses ??= this.node
      .get("responses")
      .children()
      .filter(({ key }) => !key.startsWith("x-"))
      .map((use) => ({ code: use.key, ...messageAt(use) }));
    return this.#responses;
  }

  get successes(): Response[] {
    this.#successes ??= this.responses.filter(({ code }) => code.startsWith("2"));
    return this.#successes;
  }

  response(code: string): Response | undefined {
    return this.responses.find((response) => response.code === code);
  }

  /** The schema of its 200 response, else of its 201. */
  get result(): Schema | undefined {
    return this.response("200")?.schema ?? this.response("201")?.schema;
  }
}

function parameterAt(use: Node): Parameter | undefined {
  const node = use.resolve();
  const [name, location] = [node?.get("name").text, node?.get("in").text];
  if (!node || name === undefined || location === undefined) return undefined;
  const schema = Schema.at(schemaNodeOf(node)) ?? new Schema(node);
  return { use, node, name, in: location, required: node.get("required").isTrue, schema };
}

function messageAt(use: Node): Message {
  const node = use.resolve() ?? use;
  const schemaNode = schemaNodeOf(node);
  return { use, node, schemaNode, schema: Schema.at(schemaNode) };
}

function schemaNodeOf(owner: Node): Node {
  const media = owner.get("content").children();
  return (media.find(({ key }) => /[/+]json\b/i.test(key)) ?? media[0] ?? owner).get("schema");
}

/** Every schema of a message: in OpenAPI 3, one for each media type. */
export function schemasOf({ node, schema }: { node: Node; schema?: Schema | undefined }): Schema[] {
  if (schema && !node.has("content")) return [schema];
  return [node, ...node.get("content").children()].flatMap((owner) => Schema.at(owner.get("schema")) ?? []);
}
