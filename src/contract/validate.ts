import type { Static, TSchema } from "@sinclair/typebox";
import { Ajv, type ErrorObject } from "ajv";
import { closest } from "fastest-levenshtein";
import { InputError, messageOf } from "./errors.ts";

const ajv = new Ajv({ strict: false, verbose: true, meta: false, validateSchema: false, code: { optimize: false } });

/** Returns `data` if it fits `schema`; otherwise throws an error that names `source` and the first fault. */
export function validate<T extends TSchema>(schema: T, data: unknown, source: string): Static<T> {
  const check = ajv.compile<Static<T>>(schema);
  if (check(data)) return data;
  const errors = check.errors ?? [];
  // Of a union's errors, the deepest is the branch that the writer meant.
  const depth = (error: ErrorObject) =>
    error.instancePath.split("/").length + (error.keyword === "additionalProperties" ? 0.5 : 0);
  const deepest = errors.reduce((a, b) => (depth(b) > depth(a) ? b : a));
  throw new InputError(`${source}: ${explain(deepest)}`);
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
  if (keyword === "enum") return `${subject} must be one of ${params.allowedValues.join(", ")}`;
  if (keyword === "const") return `${subject} must be ${JSON.stringify(params.allowedValue)}`;
  return `${subject} ${message}`;
}
