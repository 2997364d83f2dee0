import { posix } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import type { Documents } from "../source/documents.ts";
import { escapeKey, isList, isObject, type Json, memberOf, valueAt } from "../source/json.ts";

/** The critic follows `$ref` and `allOf` with this code of its own: running the reviewer's twice would prove nothing. */
export interface Spot {
  file: string;
  pointer: string;
  value: Json | undefined;
}

export const spotAt = (documents: Documents, file: string, pointer: string): Spot => ({
  file,
  pointer,
  value: valueAt(documents.get(file)?.content.data, pointer),
});

export const inside = ({ file, pointer, value }: Spot, key: string): Spot => ({
  file,
  pointer: `${pointer}/${escapeKey(key)}`,
  value: memberOf(value, key),
});

export const isReference = (value: Json | undefined) => typeof memberOf(value, "$ref") === "string";

/** Where the `$ref` in `spot` leads, if anywhere that can be read. */
export function followed(documents: Documents, spot: Spot): Spot | undefined {
  const ref = memberOf(spot.value, "$ref");
  if (typeof ref !== "string" || /^([a-z][a-z\d+.-]*:|\/\/)/i.test(ref)) return undefined;
  const [address = "", ...fragment] = ref.split("#");
  const path = percentDecode(address).replaceAll("\\", "/");
  const file = !path ? spot.file : posix.isAbsolute(path) ? path : posix.join(posix.dirname(spot.file), path);
  const pointer = percentDecode(fragment.join("#"));
  const target = pointer === "" || pointer.startsWith("/") ? spotAt(documents, file, pointer) : undefined;
  return target?.value === undefined ? undefined : target;
}

/** A keyword's table or list, which some specs put behind a `$ref`. */
export function tableIn(documents: Documents, owner: Spot, keyword: string): Spot {
  const written = inside(owner, keyword);
  return followed(documents, written) ?? written;
}

/** A schema and all that it takes in. Not `complete` when a `$ref` among them leads nowhere. */
export function partsOf(documents: Documents, schema: Spot): { parts: Spot[]; complete: boolean } {
  const parts = new Map<unknown, Spot>([[schema.value, schema]]);
  let complete = true;
  for (const part of parts.values()) {
    const allOf = tableIn(documents, part, "allOf");
    const next = isList(allOf.value) ? allOf.value.map((_, index) => inside(allOf, String(index))) : [];
    const target = followed(documents, part);
    if (target) next.unshift(target);
    else if (isReference(part.value)) complete = false;
    for (const spot of next) if (isObject(spot.value) && !parts.has(spot.value)) parts.set(spot.value, spot);
  }
  return { parts: [...parts.values()], complete };
}
