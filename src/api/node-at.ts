import type { Document } from "../source/documents.ts";
import type { JsonPath } from "../source/suppressions-where.ts";
import { Node } from "./node.ts";

/** Where a path of the linter's leads. It runs through each `$ref` as if the target stood there. */
export const nodeAt = (document: Document, path: JsonPath) =>
  path
    .map(String)
    .reduce((node, key) => (node.has(key) ? node : (node.resolve() ?? node)).get(key), Node.root(document));
