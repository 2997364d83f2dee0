export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json;
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isList = (value: unknown): value is readonly Json[] => Array.isArray(value);

/** Own members only: `constructor` and `length` are ordinary names in a spec. */
export function memberOf(value: Json | undefined, key: string): Json | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const member = (value as JsonObject)[key];
  return member === undefined || !Object.hasOwn(value, key) || (key === "length" && isList(value)) ? undefined : member;
}

export const escapeKey = (key: string) =>
  key.includes("/") || key.includes("~") ? key.replaceAll("~", "~0").replaceAll("/", "~1") : key;

export const pointerOf = (keys: readonly string[]) => keys.map((key) => `/${escapeKey(key)}`).join("");

export const keysOfPointer = (pointer: string) =>
  pointer
    .split("/")
    .slice(1)
    .map((key) => (key.includes("~") ? key.replaceAll("~1", "/").replaceAll("~0", "~") : key));

export const valueAt = (root: Json | undefined, pointer: string) =>
  keysOfPointer(pointer).reduce<Json | undefined>(memberOf, root);
