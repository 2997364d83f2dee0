import type { Content } from "./content.ts";
import { jsonSplice } from "./edit-json.ts";
import { yamlSplice } from "./edit-yaml.ts";
import { isList, isObject, type Json, keysOfPointer, memberOf } from "./json.ts";
import type { Splice } from "./splice.ts";

/** No value means that what is at `pointer` is removed. */
export interface DataEdit {
  pointer: string;
  value?: Json | undefined;
}

/** The least change to the text that makes the edit. Undefined where there is none, as behind a YAML alias. */
export function spliceFor(content: Content, { pointer, value }: DataEdit): Splice | undefined {
  const keys = keysOfPointer(pointer);
  let owner = content.outline;
  for (
    let inner = owner.members?.get(keys[0] ?? "");
    inner && keys.length > 1;
    inner = owner.members?.get(keys[0] ?? "")
  ) {
    owner = inner;
    keys.shift();
  }
  const [key, ...missing] = keys;
  if (key === undefined || (missing.length > 0 && value === undefined)) return undefined;
  const nested = missing.reduceRight<Json | undefined>((inner, name) => ({ [name]: inner ?? null }), value);
  return (content.format === "json" ? jsonSplice : yamlSplice)(content.text, owner, key, nested);
}

/** What the data should be after the edits, all of whose pointers are into the data as it is now. */
export function dataAfter(data: Json | undefined, edits: readonly DataEdit[], at = ""): Json | undefined {
  const own = edits.findLast(({ pointer }) => pointer === at);
  if (own) return own.value;
  const below = edits.filter(({ pointer }) => pointer.startsWith(`${at}/`));
  if (below.length === 0) return data;
  const next = new Set(below.map(({ pointer }) => `/${pointer.slice(at.length + 1).split("/", 1)[0]}`));
  const members = new Map<string, Json | undefined>(isObject(data) || isList(data) ? Object.entries(data) : []);
  for (const step of next) {
    const [key = ""] = keysOfPointer(step);
    members.set(key, dataAfter(memberOf(data, key), below, at + step));
  }
  const kept = [...members].filter((entry): entry is [string, Json] => entry[1] !== undefined);
  return isList(data) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}
