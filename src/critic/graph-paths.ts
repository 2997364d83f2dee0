import type { Documents } from "../source/documents.ts";
import { isObject, keysOfPointer, memberOf } from "../source/json.ts";
import { followed, inside, isReference, type Spot, spotAt } from "./plain-walk.ts";

export interface PlainOperation {
  /** Its path's entry, before any `$ref`. */
  entry: Spot;
  path: string;
  method: string;
  item: Spot;
  spot: Spot;
  label: string;
}

export const lastKey = (pointer: string) => keysOfPointer(pointer.slice(pointer.lastIndexOf("/")))[0] ?? "";

export const membersOf = (spot: Spot): Spot[] =>
  typeof spot.value === "object" && spot.value ? Object.keys(spot.value).map((key) => inside(spot, key)) : [];

/** The end of a chain of `$ref`s. */
export function resolved(documents: Documents, start: Spot): Spot | undefined {
  const seen = new Set<unknown>();
  let spot: Spot | undefined = start;
  while (spot && isReference(spot.value)) {
    if (seen.has(spot.value)) return undefined;
    seen.add(spot.value);
    spot = followed(documents, spot);
  }
  return spot;
}

/** What a path is about, whatever its letter case, its parameters' names, its query, a `:verb` or `.json`. */
export const routeShape = (path: string) =>
  path
    .replace(/\?.*/s, "")
    .replace(/\{[^}]*\}/g, "{}")
    .toLowerCase()
    .replace(/(\.json|:\w+)?\/?$/, "");

const methods = new Set(["get", "put", "post", "patch", "delete", "head", "options", "trace"]);

export function operationAt(documents: Documents, entry: Spot, method: string): PlainOperation | undefined {
  const item = methods.has(method) ? resolved(documents, entry) : undefined;
  const spot = item && resolved(documents, inside(item, method));
  if (!item || !spot || !isObject(spot.value)) return undefined;
  const [path, id] = [lastKey(entry.pointer), memberOf(spot.value, "operationId")];
  return { entry, path, method, item, spot, label: typeof id === "string" ? id : `${method.toUpperCase()} ${path}` };
}

/** None for a file that is not a spec. */
export function operationsIn(documents: Documents, file: string): PlainOperation[] {
  if (!/\.(json|ya?ml)$/i.test(file) || !/swagger|openapi/.test(documents.get(file)?.content.text ?? "")) return [];
  const root = spotAt(documents, file, "");
  if (!/^[23]/.test(String(memberOf(root.value, "openapi") ?? memberOf(root.value, "swagger")))) return [];
  return ["paths", "x-ms-paths"]
    .flatMap((key) => membersOf(resolved(documents, inside(root, key)) ?? inside(root, key)))
    .filter(({ pointer }) => lastKey(pointer).startsWith("/"))
    .flatMap((entry) =>
      Object.keys(resolved(documents, entry)?.value ?? {}).flatMap((key) => operationAt(documents, entry, key) ?? []),
    );
}
