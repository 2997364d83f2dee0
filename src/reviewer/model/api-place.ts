import { Node } from "../../api/node.ts";
import { methods } from "../../api/operation.ts";
import { referencesIn } from "../../api/references-in.ts";
import { once } from "../../contract/maps.ts";
import type { Document } from "../../source/documents.ts";
import { keysOfPointer } from "../../source/json.ts";
import type { Scope } from "../scope.ts";

/** The keys of the first value that starts on the line, else of the last that starts before it. */
function keysAt({ content }: Document, line: number): string[] {
  const [start, end] = [content.offsetOf(line), content.offsetOf(line + 1)];
  const keys: string[] = [];
  for (let outline = content.outline; outline.members; ) {
    const members = [...outline.members];
    const member =
      members.find(([, { start: at }]) => start <= at && at < end) ??
      members.findLast(([, { start: at }]) => at < start);
    if (!member) break;
    keys.push(member[0]);
    outline = member[1];
    if (outline.start >= start) break;
  }
  return keys;
}

const owners = new Set(["properties", "parameters", "definitions", "schemas", "responses", "paths", "x-ms-paths"]);
const isMethod = (key: string) => (methods as readonly string[]).includes(key);

/** The property, parameter, response, operation or model that a line is part of, whichever of its lines it is. */
export function elementAt(document: Document, line: number): Node {
  const keys = keysAt(document, line);
  let depth = 1;
  for (let index = 0; index < keys.length - 1; index++) {
    // The key after an owner is a name, even if it is `properties`.
    if (owners.has(keys[index] ?? "")) depth = ++index + 1;
  }
  if (depth === 2 && keys[0]?.endsWith("paths") && isMethod(keys[2] ?? "")) depth = 3;
  return Node.root(document).written(keys.slice(0, depth));
}

/** Names the operation or the named component that a node lies in. */
function regionOf({ document, pointer }: Node): string {
  const keys = keysOfPointer(pointer);
  return JSON.stringify([document.file, ...keys.slice(0, /^(components|(x-ms-)?paths)$/.test(keys[0] ?? "") ? 3 : 2)]);
}

/** For each region, the regions that refer to it. */
const usersIn = once((scope: Scope) => {
  const users = new Map<string, Set<string>>();
  const documents = scope.units.flatMap(({ api }) => [
    ...api.ownDocuments,
    ...api.allSpecs.map((spec) => spec.document),
  ]);
  for (const holder of [...new Set(documents)].flatMap(referencesIn)) {
    const target = holder.follow();
    if (target) users.set(regionOf(target), (users.get(regionOf(target)) ?? new Set()).add(regionOf(holder)));
  }
  return users;
});

const maxOperations = 6;

/** Where a line stands in the API's graph: its element, and the nearest operations that reach it. */
export function whereInApi(document: Document, line: number, scope: Scope): string {
  const element = elementAt(document, line);
  const reached = new Set([regionOf(element)]);
  for (const region of reached) for (const user of usersIn(scope).get(region) ?? []) reached.add(user);
  const operations = [...reached].flatMap((region) => {
    const [, root, path, method = ""] = JSON.parse(region) as string[];
    // What comes before an ARM provider's name is the same in every path.
    return root?.endsWith("paths") && isMethod(method)
      ? `${method.toUpperCase()} ${path?.replace(/^.+(?=\/providers\/)/, "…")}`
      : [];
  });
  const more = operations.length > maxOperations ? [`and ${operations.length - maxOperations} more`] : [];
  const users = [...operations.slice(0, maxOperations), ...more].join(", ");
  return `In ${keysOfPointer(element.pointer).join(" > ")}${users && `; reached by ${users}`}`;
}
