import { once } from "../contract/maps.ts";
import type { Document } from "../source/documents.ts";
import { isList, type Json, type JsonObject } from "../source/json.ts";
import { Node } from "./node.ts";
import { nameMaps } from "./structure.ts";

/** Their values are data, in which `$ref` means nothing. */
const dataKeys = new Set(["example", "default", "enum", "const"]);
const extensionsWithRefs = new Set(["x-ms-paths", "x-ms-examples", "x-ms-parameterized-host", "x-webhooks"]);

/** Every object in the document that holds a `$ref`. */
export const referencesIn = once((document: Document) => {
  const holders: Node[] = [];
  collect(Node.root(document), false, holders);
  return holders;
});

function collect(node: Node, keysAreNames: boolean, holders: Node[]): void {
  if (!isContainer(node.value)) return;
  if (node.ref !== undefined) holders.push(node);
  // An inline example of Azure's is data too.
  if (node.parent?.key === "x-ms-examples") return;
  const members = node.value as JsonObject;
  for (const key of Object.keys(members)) {
    if (!isContainer(members[key])) continue;
    if (keysAreNames || isList(node.value)) collect(node.member(key), false, holders);
    else if (key === "examples") holders.push(...exampleReferences(node.member(key)));
    else if (!dataKeys.has(key) && (!key.startsWith("x-") || extensionsWithRefs.has(key))) {
      collect(node.member(key), nameMaps.has(key), holders);
    }
  }
}

const isContainer = (value: Json | undefined) => typeof value === "object" && value !== null;

/** Only OpenAPI 3's named examples can be references; Swagger's are keyed by media type and JSON Schema's are a list. */
const exampleReferences = (examples: Node) =>
  isList(examples.value) ? [] : examples.children().filter((example) => example.ref && !example.key.includes("/"));
