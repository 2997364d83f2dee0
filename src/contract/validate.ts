import type { Static, TSchema } from "@sinclair/typebox";
import { Ajv, type ErrorObject } from "ajv";
import { closest } from "fastest-levenshtein";
import { InputError, messageOf } from "./errors.ts";

const ajv = new Ajv({ strict: false, verbose: true, meta: false, validateSchema: false, code: { optimize: false } });

/**
 * Returns `data` if it fits `schema`; otherwise throws an error that names `source` and the first fault.
 * @param source A name, or what gives one for the JSON Pointer of the fault.
 */
export function validate<T extends TSchema>(
  schema: T,
  data: unknown,
  source: string | ((pointer: string) => string),
): Static<T> {
  const check = ajv.compile<Static<T>>(schema);
  if (check(data)) return data;
  const errors = check.errors ?? [];
  // Of a union's errors, the deepest is the branch that the writer meant.
  const depth = (error: ErrorObject) =>
    error.instancePath.split("/").length + (error.keyword === "additionalProperties" ? 0.5 : 0);
  const deepest = errors.reduce((a, b) => (depth(b) > depth(a) ? b : a));
  const pointer = [deepest.instancePath, deepest.params.additionalProperty ?? []].flat().join("/");
  throw new InputError(`${typeof source === "string" ? source : source(pointer)}: ${explain(deepest)}`);
}

/** For stored data, where what does not fit is passed over. */
export const fits = <T extends TSchema>(schema: T, data: unknown): data is Static<T> => ajv.validate(schema, data);

export function parseValid<T extends TSchema>(schema: T, json: string, source: string): Static<T> {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new InputError(`${source} is not JSON: ${messageOf(error)}`);
  }
  return validate(schema, data, source);
}

function explain({ keyword, instancePath, params, parentSchema, message }: ErrorObject): string {
  const path = instancePath.slice(1).replaceAll("/", ".");
  const subject = path ? `\`${path}\`` : "the top level";
  if (keyword === "additionalProperties") {
    const nearest = closest(params.additionalProperty, Object.keys(parentSchema?.properties ?? {}));
    return `unknown key \`${params.additionalProperty}\`${path && ` in ${subject}`}; the nearest known key is \`${nearest}\``;
  }
  if (parentSchema?.enum) return `${subject} must be one of ${parentSchema.enum.join(", ")}`;
  if (keyword === "const") return `${subject} must be ${JSON.stringify(params.allowedValue)}`;
  const shape = keyword === "type" ? shapeOf(parentSchema) : undefined;
  return `${subject} ${message}${shape ? `: ${shape}` : ""}`;
}

function shapeOf({ type, properties }: ErrorObject["parentSchema"] = {}): string | undefined {
  if (type === "object")
    return `{ ${Object.keys(properties ?? { key: 0 })
      .slice(0, 3)
      .join(": …, ")}: … }`;
  return { array: "a list, such as [a, b]", boolean: "true or false", string: "text, in quotes if need be" }[
    String(type)
  ];
}
